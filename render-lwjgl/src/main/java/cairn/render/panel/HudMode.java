package cairn.render.panel;

import cairn.render.mapview.MapHost;
import cairn.render.settings.InputHint;
import cairn.render.ui.Focus;
import cairn.render.ui.Ui;
import cairn.session.SessionEvent;
import cairn.session.scene.Scene;
import java.util.List;
import java.util.Optional;

/** What differs between playing and viewing a map. */
interface HudMode {
    Scene scene();

    MapHost surroundings();

    /** Processes a tick's events, and returns whether what this mode draws has changed. */
    boolean update(List<SessionEvent> events);

    /** False while a screen such as the login's hides the world. */
    boolean showsWorld();

    /** Draws beneath the windows. */
    void draw(Ui ui);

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
