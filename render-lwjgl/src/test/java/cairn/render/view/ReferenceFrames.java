package cairn.render.view;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.palette.Colors;
import cairn.mapfile.palette.Palette;
import cairn.render.window.Screenshot;
import com.google.common.primitives.Ints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BiPredicate;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Compares pictures within what drivers differ by. */
final class ReferenceFrames {
    /** In any one channel. */
    private static final int TOLERANCE = 12;

    private static final double MOST_DIFFERENT = 0.01;

    private ReferenceFrames() {}

    /** The frame is always saved under {@code target/frames}: to accept a new look, copy it over the expected one. */
    static void assertLooksLike(Screenshot frame, String name) throws IOException {
        Path saved = Files.createDirectories(Path.of("target", "frames")).resolve(name + ".png");
        BufferedImage image = new BufferedImage(frame.width(), frame.height(), BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, frame.width(), frame.height(), frame.pixels(), 0, frame.width());
        ImageIO.write(image, "png", saved.toFile());
        BufferedImage expected = ImageIO.read(ReferenceFrames.class.getResource(name + ".png"));
        assertThat(shareUnlike(frame, expected::getRGB))
                .as("share of %s that differs", saved)
                .isLessThan(MOST_DIFFERENT);
    }

    static double shareUnlike(Screenshot frame, IntBinaryOperator other) {
        return share(frame, (x, y) -> difference(frame.rgb(x, y), other.applyAsInt(x, y)) > TOLERANCE);
    }

    static double share(Screenshot frame, BiPredicate<Integer, Integer> test) {
        int pixels = frame.width() * frame.height();
        return (double) IntStream.range(0, pixels)
                        .filter(i -> test.test(i % frame.width(), i / frame.width()))
                        .count()
                / pixels;
    }

    static int difference(int one, int other) {
        return Ints.max(
                Math.abs(Colors.red(one) - Colors.red(other)),
                Math.abs(Colors.green(one) - Colors.green(other)),
                Math.abs(Colors.blue(one) - Colors.blue(other)));
    }

    /** Level ground in the sun has its palette colour, but for its grain. */
    static void assertIsGround(int rgb, String tileset) {
        int expected = Palette.builtIn().ground("gfx/tiles/" + tileset).color().rgb();
        assertThat(difference(rgb, expected))
                .as("%06x against %s", rgb, tileset)
                .isLessThan(2 * TOLERANCE);
    }
}
