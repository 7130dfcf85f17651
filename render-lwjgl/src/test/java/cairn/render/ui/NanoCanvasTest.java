package cairn.render.ui;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.render.window.Screenshot;
import cairn.render.window.TestWindows;
import cairn.render.window.Window;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NanoCanvasTest {
    /** A font draws every letter that it lacks as the same box. */
    @Test
    void everyFontTellsCyrillicLettersApart() {
        try (Window window = TestWindows.openOrSkip(100, 100);
                NanoCanvas canvas = NanoCanvas.create()) {
            for (Font font : Font.values()) {
                assertThat(ink(window, canvas, "Ж", font, 1)).isGreaterThan(ink(window, canvas, "г", font, 1) * 3 / 2);
            }
        }
    }

    @Test
    void textGrowsWithTheScale() {
        try (Window window = TestWindows.openOrSkip(100, 100);
                NanoCanvas canvas = NanoCanvas.create()) {
            double growth = (double) ink(window, canvas, "Ж", Font.BOLD, 2) / ink(window, canvas, "Ж", Font.BOLD, 1);

            assertThat(growth).isBetween(3.5, 4.5);
        }
    }

    @Test
    void aPathBreaksWhereAPointIsMissing() {
        try (Window window = TestWindows.openOrSkip(100, 100);
                NanoCanvas canvas = NanoCanvas.create()) {
            window.beginFrame();
            canvas.begin(100, 100, 1);
            canvas.fill(new Box(-5, -5, 110, 110), 0, 0xFF000000);
            canvas.path(4, 0xFFFFFFFF, 10, 50, 30, 50, Float.NaN, Float.NaN, 70, 50, 90, 50, 90, 70);
            canvas.end();

            Screenshot frame = window.screenshot();
            assertThat(IntStream.of(20, 50, 80).map(x -> frame.rgb(x, 50) & 0xFF))
                    .containsExactly(255, 0, 255);
            assertThat(frame.rgb(90, 60) & 0xFF).isEqualTo(255);
        }
    }

    private static int ink(Window window, NanoCanvas canvas, String text, Font font, float scale) {
        window.beginFrame();
        canvas.begin(100, 100, scale);
        canvas.fill(new Box(-5, -5, 110, 110), 0, 0xFF000000);
        canvas.text(2, 25, text, font, 0xFFFFFFFF);
        canvas.end();
        Screenshot frame = window.screenshot();
        return IntStream.range(0, 100 * 100)
                .map(i -> frame.rgb(i % 100, i / 100) & 0xFF)
                .sum();
    }
}
