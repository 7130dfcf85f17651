package cairn.render.panel;

import cairn.render.mapview.MapHost;
import cairn.render.settings.InputHint;
import cairn.render.ui.Box;
import cairn.render.ui.Focus;
import cairn.render.ui.KeyChord;
import cairn.render.ui.Ui;
import cairn.session.SessionEvent;
import cairn.session.scene.Scene;
import java.util.List;
import java.util.Optional;

/** What differs between playing and viewing a map. */
interface HudMode {
    Scene scene();

    MapHost mapHost();

    /** Processes a tick's events, and returns whether what this mode draws has changed. */
    boolean update(List<SessionEvent> events);

    /** False while a screen such as the login's hides the world. */
    boolean showsWorld();

    /** Draws beneath the windows. */
    void draw(Ui ui);

    /** Draws above the windows, and returns what is left of the room for notices. */
    default Box drawOnTop(Ui ui, Box noticeRoom) {
        return noticeRoom;
    }

    /** Whether something has appeared or is flashing, so that the next frame must not be put off to save work. */
    default boolean isUrgent() {
        return false;
    }

    /** Sees each key before the bindings do, and returns whether it took it. */
    default boolean key(KeyChord chord) {
        return false;
    }

    /** Sees each press of a mouse button before it is handed on. */
    default void beforePress(float x, float y) {}

    /** The mode's own buttons for the toolbar. */
    List<Shortcut> tools();

    /** The hints of the strip for beginners. */
    List<InputHint> tips();

    /** The mouse gestures, for the help. */
    List<InputHint> gestures();

    /** Who gets the keyboard when nothing else has it. */
    default Optional<Focus> restingFocus() {
        return Optional.empty();
    }

    /** What Escape does once no window is left to close. Returns whether it did anything. */
    default boolean back() {
        return false;
    }
}
