package cairn.render.window;

import org.junit.jupiter.api.Assumptions;

/** Frames for tests that draw. */
public final class TestWindows {
    private TestWindows() {}

    /** A headless window, which the caller closes. Where there is no OpenGL, skips the test and says why. */
    public static Window openOrSkip(int width, int height) {
        try {
            return Window.headless(width, height);
        } catch (DisplayException e) {
            return Assumptions.abort(e.getMessage());
        }
    }
}
