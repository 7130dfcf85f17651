package cairn.render.window;

import static org.lwjgl.glfw.GLFW.*;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.lwjgl.glfw.GLFWDropCallback;

/** Turns GLFW's callbacks into a list of values. */
final class InputQueue {
    private final List<InputEvent> events = new ArrayList<>();
    private double x;
    private double y;

    // Each setter returns the callback that it replaces, and a new window has none.
    @SuppressWarnings("CheckReturnValue")
    InputQueue(long window) {
        glfwSetKeyCallback(window, (w, key, scancode, action, modifiers) -> events.add(key(key, action, modifiers)));
        glfwSetCharCallback(window, (w, codePoint) -> events.add(new InputEvent.Typed(codePoint)));
        glfwSetCursorPosCallback(window, this::pointerMoved);
        glfwSetMouseButtonCallback(
                window, (w, button, action, modifiers) -> events.add(button(button, action, modifiers)));
        glfwSetScrollCallback(window, (w, sideways, notches) -> events.add(new InputEvent.Scrolled(x, y, notches)));
        glfwSetDropCallback(window, (w, count, names) -> events.add(dropped(count, names)));
        glfwSetFramebufferSizeCallback(window, (w, width, height) -> events.add(new InputEvent.Exposed()));
        glfwSetWindowContentScaleCallback(window, (w, across, down) -> events.add(new InputEvent.Exposed()));
        glfwSetWindowIconifyCallback(window, (w, minimised) -> events.add(new InputEvent.Exposed()));
        glfwSetWindowRefreshCallback(window, w -> events.add(new InputEvent.Exposed()));
        glfwSetWindowFocusCallback(
                window, (w, focused) -> events.add(focused ? new InputEvent.Exposed() : new InputEvent.FocusLost()));
    }

    boolean isEmpty() {
        return events.isEmpty();
    }

    List<InputEvent> drain() {
        List<InputEvent> drained = List.copyOf(events);
        events.clear();
        return drained;
    }

    private static InputEvent key(int key, int action, int modifiers) {
        return action == GLFW_RELEASE
                ? new InputEvent.KeyReleased(key, modifiers)
                : new InputEvent.KeyPressed(key, modifiers, action == GLFW_REPEAT);
    }

    private InputEvent button(int button, int action, int modifiers) {
        return action == GLFW_RELEASE
                ? new InputEvent.ButtonReleased(x, y, button, modifiers)
                : new InputEvent.ButtonPressed(x, y, button, modifiers);
    }

    /** On macOS and Wayland the pointer is reported in points, of which each is several pixels. */
    private void pointerMoved(long window, double pointX, double pointY) {
        int[] points = new int[1];
        int[] pixels = new int[1];
        glfwGetWindowSize(window, points, null);
        glfwGetFramebufferSize(window, pixels, null);
        double density = (double) pixels[0] / Math.max(1, points[0]);
        x = pointX * density;
        y = pointY * density;
        // A fast mouse reports many times a frame, and only the last of a run matters.
        if (!events.isEmpty() && events.get(events.size() - 1) instanceof InputEvent.PointerMoved) {
            events.remove(events.size() - 1);
        }
        events.add(new InputEvent.PointerMoved(x, y));
    }

    private static InputEvent dropped(int count, long names) {
        return new InputEvent.FilesDropped(IntStream.range(0, count)
                .mapToObj(i -> Path.of(GLFWDropCallback.getName(names, i)))
                .toList());
    }
}
