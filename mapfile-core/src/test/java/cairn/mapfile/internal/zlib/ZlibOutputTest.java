package cairn.mapfile.internal.zlib;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.primitives.Bytes;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.InflaterInputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** The runtime's zlib, which the game reads with, is the judge. It checks the sum too. */
final class ZlibOutputTest {
    @Property(tries = 120, seed = "1")
    void piecesJoinIntoOneStream(@ForAll long seed, @ForAll @IntRange(min = 1, max = 9) int level) throws IOException {
        Random random = new Random(seed);
        ByteArrayOutputStream plain = new ByteArrayOutputStream();
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        ZlibOutput stream = new ZlibOutput(packed::writeBytes);
        try (Compressor compressor = new Compressor(level)) {
            for (int pieces = random.nextInt(5); pieces > 0; pieces--) {
                byte[] data = Bytes.concat(Stream.generate(() -> stretch(random))
                        .limit(random.nextInt(4))
                        .toArray(byte[][]::new));
                plain.writeBytes(data);
                stream.append(compressor.piece(Arrays.copyOf(data, data.length + 3), data.length));
            }
        }
        stream.finish();

        assertInflatesTo(packed.toByteArray(), plain.toByteArray());
    }

    @Test
    void aWholeStreamReadsBack() throws IOException {
        byte[] data = "ground ".repeat(20_000).getBytes(UTF_8);
        try (Compressor compressor = new Compressor(1)) {
            assertInflatesTo(compressor.stream(data), data);
        }
    }

    /** From a few bytes to several blocks: noise is stored, little gets fixed codes, and rare values get the longest. */
    private static byte[] stretch(Random random) {
        byte[] bytes = new byte[random.nextInt(1 << random.nextInt(18))];
        double spread = new double[] {0, 1, 10, 10_000}[random.nextInt(4)];
        int repeats = random.nextInt(3);
        for (int at = 0; at < bytes.length; ) {
            if (at > 0 && random.nextInt(10) < repeats) {
                int back = 1 + random.nextInt(Math.min(at, 1 << random.nextInt(16)));
                for (int end = Math.min(bytes.length, at + random.nextInt(1 << random.nextInt(10))); at < end; at++) {
                    bytes[at] = bytes[at - back];
                }
            } else {
                bytes[at++] = (byte) (int) (random.nextExponential() * spread);
            }
        }
        return bytes;
    }

    private static void assertInflatesTo(byte[] packed, byte[] plain) throws IOException {
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(packed))) {
            assertThat(Arrays.mismatch(in.readAllBytes(), plain)).isEqualTo(-1);
        }
    }
}
