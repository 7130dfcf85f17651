package cairn.render.ui;

import java.util.Optional;

/** What a window on the {@link WindowStack} shows. */
public interface Pane {
    String title();

    /** The name that its place is saved under. With none, the place lasts only while the window is open. */
    default Optional<String> placeName() {
        return Optional.of(title());
    }

    /** Called when the player asks to close it. Returns whether it may close now. */
    default boolean confirmClose() {
        return true;
    }

    /** Where the window goes until the player moves it. */
    Box defaultPlace(Box screen);

    /** How small the player may make it. */
    float leastWidth();

    float leastHeight();

    void draw(Ui ui, Box body);

    /** Whether it stays above the other windows, as one that asks a question must. */
    default boolean staysOnTop() {
        return false;
    }
}
