package cairn.render.window;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.glfw.GLFW.GLFW_ANY_PLATFORM;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_CREATION_API;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MAJOR;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MINOR;
import static org.lwjgl.glfw.GLFW.GLFW_DONT_CARE;
import static org.lwjgl.glfw.GLFW.GLFW_EGL_CONTEXT_API;
import static org.lwjgl.glfw.GLFW.GLFW_FALSE;
import static org.lwjgl.glfw.GLFW.GLFW_FOCUSED;
import static org.lwjgl.glfw.GLFW.GLFW_ICONIFIED;
import static org.lwjgl.glfw.GLFW.GLFW_NATIVE_CONTEXT_API;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_CORE_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_FORWARD_COMPAT;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_NULL;
import static org.lwjgl.glfw.GLFW.GLFW_SCALE_FRAMEBUFFER;
import static org.lwjgl.glfw.GLFW.GLFW_SCALE_TO_MONITOR;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.GLFW_VISIBLE;
import static org.lwjgl.opengl.GL33C.*;

import com.google.errorprone.annotations.concurrent.GuardedBy;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/**
 * An OpenGL 3.3 context and a frame to draw into, shown on the screen or not at all.
 *
 * <p>A process has one at a time. All but {@link #wake} belongs to the thread that opened it, which on macOS must be the
 * main thread.
 */
public final class Window implements AutoCloseable {
    private static final int SAMPLES = 4;
    private static final int MIN_WIDTH = 640;
    private static final int MIN_HEIGHT = 400;
    private static final String NO_OPENGL = "OpenGL 3.3 is not available";

    private final long handle;
    private final boolean visible;
    private final int samples;
    private final InputQueue input;
    private final Object closing = new Object();
    private Framebuffer frame;

    @GuardedBy("closing")
    private boolean closed;

    private Window(long handle, boolean visible) {
        this.handle = handle;
        this.visible = visible;
        glfwMakeContextCurrent(handle);
        GL.createCapabilities(true);
        // Smooth edges are nearly free on a GPU, and halve the frame rate without one.
        boolean inSoftware = String.valueOf(glGetString(GL_RENDERER)).contains("llvmpipe");
        samples = visible && inSoftware ? 0 : SAMPLES;
        input = new InputQueue(handle);
        frame = new Framebuffer(width(), height(), samples);
        frame.bind();
        if (visible) {
            glfwSetWindowSizeLimits(handle, MIN_WIDTH, MIN_HEIGHT, GLFW_DONT_CARE, GLFW_DONT_CARE);
            glfwSwapInterval(1);
        }
    }

    /**
     * Opens a window of that many points.
     *
     * @throws DisplayException if there is no display, or no OpenGL 3.3 on it
     */
    public static Window open(String title, int width, int height) {
        start(GLFW_ANY_PLATFORM, "there is no display to open a window on; `cairn play --headless` needs none");
        glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
        return create(title, width, height, true);
    }

    /**
     * Makes a frame of that many pixels which is never shown. On Linux it needs EGL, and no display.
     *
     * @throws DisplayException if there is no OpenGL 3.3
     */
    public static Window headless(int width, int height) {
        boolean hasEgl = Platform.get() == Platform.LINUX;
        start(hasEgl ? GLFW_PLATFORM_NULL : GLFW_ANY_PLATFORM, NO_OPENGL);
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        glfwWindowHint(GLFW_SCALE_FRAMEBUFFER, GLFW_FALSE);
        glfwWindowHint(GLFW_CONTEXT_CREATION_API, hasEgl ? GLFW_EGL_CONTEXT_API : GLFW_NATIVE_CONTEXT_API);
        return create("Cairn", width, height, false);
    }

    private static void start(int platform, String otherwise) {
        try {
            glfwInitHint(GLFW_PLATFORM, platform);
        } catch (LinkageError e) {
            throw new DisplayException("the window library cannot be loaded on this system: " + e.getMessage());
        }
        if (!glfwInit()) {
            throw new DisplayException(otherwise);
        }
    }

    private static Window create(String title, int width, int height, boolean visible) {
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
        long handle = glfwCreateWindow(width, height, title, MemoryUtil.NULL, MemoryUtil.NULL);
        if (handle == MemoryUtil.NULL) {
            throw giveUp(lastError());
        }
        try {
            return new Window(handle, visible);
        } catch (LinkageError | IllegalStateException e) {
            throw giveUp(String.valueOf(e.getMessage()));
        }
    }

    private static DisplayException giveUp(String cause) {
        glfwTerminate();
        return new DisplayException(NO_OPENGL + " (" + cause + ")");
    }

    private static String lastError() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer description = stack.callocPointer(1);
            glfwGetError(description);
            return Objects.requireNonNullElse(MemoryUtil.memUTF8Safe(description.get(0)), "no reason given");
        }
    }

    /** In pixels, and at least 1. */
    public int width() {
        int[] width = new int[1];
        glfwGetFramebufferSize(handle, width, null);
        return Math.max(1, width[0]);
    }

    /** In pixels, and at least 1. */
    public int height() {
        int[] height = new int[1];
        glfwGetFramebufferSize(handle, null, height);
        return Math.max(1, height[0]);
    }

    /** Pixels to a point: 2 on a typical dense screen. */
    public float contentScale() {
        float[] scale = {1};
        if (visible) {
            glfwGetWindowContentScale(handle, scale, null);
        }
        return scale[0];
    }

    public boolean isMinimised() {
        return glfwGetWindowAttrib(handle, GLFW_ICONIFIED) == GLFW_TRUE;
    }

    /** Asks the desktop to highlight the window, unless it has the keyboard already. */
    public void requestAttention() {
        if (isMinimised() || glfwGetWindowAttrib(handle, GLFW_FOCUSED) != GLFW_TRUE) {
            glfwRequestWindowAttention(handle);
        }
    }

    /** Whether the player has asked to close it. */
    public boolean shouldClose() {
        return glfwWindowShouldClose(handle);
    }

    public String clipboard() {
        return Objects.requireNonNullElse(glfwGetClipboardString(handle), "");
    }

    public void setClipboard(String text) {
        glfwSetClipboardString(handle, text.replace("\0", ""));
    }

    /**
     * What has happened since the last call. If nothing has, sleeps until something does, {@link #wake} is called or
     * the time is up. A headless window has no events, and never sleeps.
     */
    public List<InputEvent> events(Duration longestWait) {
        if (input.isEmpty() && longestWait.compareTo(Duration.ZERO) > 0) {
            glfwWaitEventsTimeout(longestWait.toNanos() / 1e9);
        } else {
            glfwPollEvents();
        }
        return input.drain();
    }

    /** Ends the wait in {@link #events}, or the next one. Any thread may call, even once the window is closed. */
    public void wake() {
        synchronized (closing) {
            if (!closed) {
                glfwPostEmptyEvent();
            }
        }
    }

    /** Directs drawing to the frame, at the window's present size. */
    public void beginFrame() {
        if (!frame.hasSize(width(), height())) {
            frame.close();
            frame = new Framebuffer(width(), height(), samples);
        }
        frame.bind();
    }

    /** Shows the frame. This may wait for the screen's next refresh. */
    public void endFrame() {
        if (visible) {
            frame.copyToWindow();
            glfwSwapBuffers(handle);
        }
    }

    /** What has been drawn since the last {@link #beginFrame}. */
    public Screenshot screenshot() {
        return frame.read();
    }

    @Override
    public void close() {
        synchronized (closing) {
            if (closed) {
                return;
            }
            closed = true;
        }
        frame.close();
        GL.setCapabilities(null);
        Callbacks.glfwFreeCallbacks(handle);
        glfwTerminate();
    }
}
