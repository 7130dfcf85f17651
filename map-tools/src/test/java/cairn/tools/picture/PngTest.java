package cairn.tools.picture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.internal.paint.IndexedPicture;
import cairn.mapfile.palette.Colors;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.InflaterInputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PngTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 15, 16, 17, 256, 257, 1024, 1025, 60_000})
    void anyNumberOfUnlikeColoursReadsBack(int colors) throws IOException {
        // The rows end within a byte, and the first three are alike.
        int[] pixels = new int[301 * 200];
        Arrays.setAll(pixels, i -> unlikeAllOthers((i < 301 * 3 ? i % 301 : i) % colors));

        assertThat(decode(Png.encode(indexed(301, pixels), "test"))).isEqualTo(pixels);
    }

    @Test
    void pastAByteOfColoursOnlyTheRareOnesShiftAndOnlyByAShade() throws IOException {
        int[] pixels = new int[100 * 100];
        Arrays.setAll(pixels, i -> 0xff000000 | (i < 400 ? Colors.rgb(i % 20 * 4, i / 20 * 4, 9) : i % 100));
        pixels[0] = 0xffff00ff;

        byte[] png = Png.encode(indexed(100, pixels), "test");

        int[] read = decode(png);
        assertThat(new String(png, ISO_8859_1)).contains("PLTE");
        assertThat(read).startsWith(pixels[0]).endsWith(Arrays.copyOfRange(pixels, 400, pixels.length));
        assertThat(IntStream.range(0, 400)
                        .map(i -> ColorTable.difference(pixels[i], read[i]))
                        .max()
                        .orElseThrow())
                .isBetween(1, ColorTable.TOLERANCE);
    }

    @Test
    void stripsThatWillNotCompressJoinIntoOneStreamWithTheRightChecksum() throws IOException {
        int width = 30_000;
        int[] pixels = new Random(1).ints(width * 9L).toArray();
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        PngStream png = new PngStream(file::writeBytes, width, 9, "test");
        int top = 0;
        for (int height : new int[] {1, 5, 3}) {
            PixelBuffer canvas = new PixelBuffer(0, top, width, height);
            System.arraycopy(pixels, top * width, canvas.pixels(), 0, height * width);
            png.append(PngStrip.of(0, width, height, List.of(canvas)));
            top += height;
        }
        png.finish();

        assertHolds(file.toByteArray(), width, pixels);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2047, 2048, 2304, 16_384, 50_001})
    void stripsJoinIntoOneStreamWithTheRightChecksumWhateverTheirGaps(int gap) throws IOException {
        int painted = 10_000;
        int width = 2 * painted + 3 * gap;
        Random random = new Random(gap);
        int[] pixels = new int[width * 9];
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        PngStream png = new PngStream(file::writeBytes, width, 9, "test");
        for (int top : new int[] {0, 3}) {
            List<PixelBuffer> canvases =
                    List.of(new PixelBuffer(gap, top, painted, 3), new PixelBuffer(painted + 2 * gap, top, painted, 3));
            for (PixelBuffer canvas : canvases) {
                // Few colours, so that zlib finds matches, and would reach across a gap for them if it could.
                Arrays.setAll(canvas.pixels(), i -> 0xff102030 * (1 + random.nextInt(3)));
                for (int y = 0; y < 3; y++) {
                    System.arraycopy(canvas.pixels(), y * painted, pixels, (top + y) * width + canvas.left(), painted);
                }
            }
            png.append(PngStrip.of(0, width, 3, canvases));
        }
        png.append(PngStrip.of(0, width, 3, List.of()));
        png.finish();

        assertHolds(file.toByteArray(), width, pixels);
    }

    private static IndexedPicture indexed(int width, int[] pixels) {
        int[] colors = Arrays.stream(pixels).sorted().distinct().toArray();
        int[] indices = Arrays.stream(pixels)
                .map(color -> Arrays.binarySearch(colors, color))
                .toArray();
        return new IndexedPicture(width, pixels.length / width, indices, 0, width, colors);
    }

    private static void assertHolds(byte[] png, int width, int[] pixels) throws IOException {
        assertThat(Arrays.mismatch(decode(png), pixels)).isEqualTo(-1);
        // ImageIO stops at the last pixel. Inflating to the end is what tests the checksum.
        assertThat(new InflaterInputStream(imageData(png)).readAllBytes())
                .hasSize(pixels.length / width * (1 + 4 * width));
    }

    /** Spreads a number's bits over the top four of each channel. */
    private static int unlikeAllOthers(int number) {
        return (number & 0xf) << 28 | (number & 0xf0) << 16 | (number & 0xf00) << 4 | (number & 0xf000) >> 8;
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
