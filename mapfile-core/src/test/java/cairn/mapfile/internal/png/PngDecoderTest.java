package cairn.mapfile.internal.png;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.fault.MapException;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Random;
import java.util.zip.CRC32;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The runtime's encoder is the judge. */
final class PngDecoderTest {
    @ParameterizedTest
    @ValueSource(
            ints = {
                BufferedImage.TYPE_INT_ARGB,
                BufferedImage.TYPE_INT_RGB,
                BufferedImage.TYPE_BYTE_INDEXED,
                BufferedImage.TYPE_BYTE_BINARY
            })
    void readsWhatTheRuntimeWritesAtAnySizeInterlacedOrNot(int type) throws IOException {
        Random random = new Random(type);
        for (int trial = 0; trial < 40; trial++) {
            BufferedImage image = noise(random, 1 + random.nextInt(20), 1 + random.nextInt(20), type);
            int[] expected = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());

            assertThat(new PngDecoder(encode(image, trial % 2 == 0), 20).argb()).isEqualTo(expected);
        }
    }

    @Test
    void damageUnderAGoodChecksumGivesPixelsOrACleanRefusal() throws IOException {
        Random random = new Random(1);
        int refused = 0;
        for (int trial = 0; trial < 500; trial++) {
            byte[] png = encode(
                    noise(random, 9, 9, trial % 2 == 0 ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_BYTE_INDEXED),
                    false);
            png[16 + random.nextInt(13)] = (byte) random.nextInt(18);
            CRC32 checksum = new CRC32();
            checksum.update(png, 12, 17);
            ByteBuffer.wrap(png).putInt(29, (int) checksum.getValue());
            try {
                assertThat(new PngDecoder(png, 20).argb()).hasSizeBetween(1, 400);
            } catch (MapException e) {
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }

    private static BufferedImage noise(Random random, int width, int height, int type) {
        BufferedImage image = new BufferedImage(width, height, type);
        image.setRGB(0, 0, width, height, random.ints((long) width * height).toArray(), 0, width);
        return image;
    }

    private static byte[] encode(BufferedImage image, boolean interlaced) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
        ImageWriteParam options = writer.getDefaultWriteParam();
        options.setProgressiveMode(interlaced ? ImageWriteParam.MODE_DEFAULT : ImageWriteParam.MODE_DISABLED);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (var out = new MemoryCacheImageOutputStream(file)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), options);
        }
        return file.toByteArray();
    }
}
