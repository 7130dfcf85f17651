package cairn.render.window;

import java.nio.file.Path;
import java.util.List;

/**
 * Something that happened to the window, as a plain value.
 *
 * <p>Places are framebuffer pixels from the top left corner. Keys, buttons and modifier bits are as GLFW numbers them.
 */
public sealed interface InputEvent {
    /** With {@code repeat}, the key was already down and the system is repeating it. */
    record KeyPressed(int key, int modifiers, boolean repeat) implements InputEvent {}

    record KeyReleased(int key, int modifiers) implements InputEvent {}

    /** A character, after the keyboard layout and any dead keys. It follows the key press that caused it. */
    record Typed(int codePoint) implements InputEvent {}

    record PointerMoved(double x, double y) implements InputEvent {}

    record ButtonPressed(double x, double y, int button, int modifiers) implements InputEvent {}

    record ButtonReleased(double x, double y, int button, int modifiers) implements InputEvent {}

    /** Notches are positive away from the player; a touchpad gives fractions. */
    record Scrolled(double x, double y, double notches) implements InputEvent {}

    record FilesDropped(List<Path> files) implements InputEvent {
        public FilesDropped {
            files = List.copyOf(files);
        }
    }

    /** The window was resized, uncovered, restored or moved to a screen of another density: draw it again. */
    record Exposed() implements InputEvent {}

    /** Another window has the keyboard now. */
    record FocusLost() implements InputEvent {}
}
