package cairn.render.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.*;

import java.util.List;
import org.junit.jupiter.api.Test;

class WindowTest {
    @Test
    void capturesTheFrameTheRightWayUp() {
        Screenshot frame;
        try (Window window = TestWindows.openOrSkip(30, 20)) {
            window.beginFrame();
            glClearColor(1, 0, 0, 0);
            glClear(GL_COLOR_BUFFER_BIT);
            glEnable(GL_SCISSOR_TEST);
            glScissor(0, 0, 5, 5);
            glClearColor(0, 0, 1, 1);
            glClear(GL_COLOR_BUFFER_BIT);
            glDisable(GL_SCISSOR_TEST);
            window.endFrame();
            frame = window.screenshot();
        }
        assertThat(List.of(frame.width(), frame.height())).containsExactly(30, 20);
        assertThat(frame.pixels()[0]).isEqualTo(0xffff0000);
        assertThat(frame.pixels()[19 * 30]).isEqualTo(0xff0000ff);
    }

    @Test
    void anotherOpensOnceTheFirstIsClosed() {
        Window first = TestWindows.openOrSkip(8, 8);
        first.close();
        first.wake();
        try (Window second = TestWindows.openOrSkip(16, 4)) {
            assertThat(second.screenshot().width()).isEqualTo(16);
        }
    }
}
