package cairn.mapfile.picture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.InflaterInputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PngTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 256, 257, 100_000})
    void anyNumberOfColoursReadsBack(int colors) throws IOException {
        int[] choices = new Random(colors).ints(colors).toArray();
        int[] pixels = new int[301 * 200];
        Arrays.setAll(pixels, i -> choices[i % colors]);

        assertThat(decode(Png.encode(301, pixels, "test"))).isEqualTo(pixels);
    }

    @Test
    void stripsJoinIntoOneStreamWithTheRightChecksum() throws IOException {
        int width = 30_000;
        int[] pixels = new Random(1).ints(width * 9L).toArray();
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        PngStream png = new PngStream(file::writeBytes, width, 9, "test");
        png.append(PngStrip.of(width, Arrays.copyOfRange(pixels, 0, width)));
        png.append(PngStrip.of(width, Arrays.copyOfRange(pixels, width, 6 * width)));
        png.append(PngStrip.of(width, Arrays.copyOfRange(pixels, 6 * width, 9 * width)));
        png.finish();

        assertThat(decode(file.toByteArray())).isEqualTo(pixels);
        // ImageIO stops at the last pixel. Inflating to the end is what tests the checksum.
        assertThat(new InflaterInputStream(imageData(file.toByteArray())).readAllBytes())
                .hasSize(9 * (1 + 4 * width));
    }

    private static int[] decode(byte[] png) throws IOException {
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(png));
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    private static ByteArrayInputStream imageData(byte[] png) {
        ByteArrayOutputStream data = new ByteArrayOutputStream();
        ByteBuffer chunks = ByteBuffer.wrap(png);
        for (int at = 8; at < png.length; at += 12 + chunks.getInt(at)) {
            if (new String(png, at + 4, 4, ISO_8859_1).equals("IDAT")) {
                data.write(png, at + 8, chunks.getInt(at));
            }
        }
        return new ByteArrayInputStream(data.toByteArray());
    }
}
