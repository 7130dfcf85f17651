package cairn.render.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.*;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WindowTest {
    @Test
    void savesTheFrameTheRightWayUp(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("frame.png");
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
            window.screenshot().save(file);
        }
        BufferedImage saved = ImageIO.read(file.toFile());
        assertThat(List.of(saved.getWidth(), saved.getHeight())).containsExactly(30, 20);
        assertThat(saved.getRGB(0, 0)).isEqualTo(0xffff0000);
        assertThat(saved.getRGB(0, 19)).isEqualTo(0xff0000ff);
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
