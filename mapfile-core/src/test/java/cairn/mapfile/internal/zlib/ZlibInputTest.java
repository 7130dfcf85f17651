package cairn.mapfile.internal.zlib;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.primitives.Bytes;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.zip.DeflaterInputStream;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;
import org.junit.jupiter.api.Test;

final class ZlibInputTest {
    private static final byte[] PLAIN = "grass, moor, water and ".repeat(100).getBytes(UTF_8);

    private final byte[] packed;

    ZlibInputTest() throws IOException {
        try (InputStream in = new DeflaterInputStream(new ByteArrayInputStream(PLAIN))) {
            packed = in.readAllBytes();
        }
    }

    @Test
    void readsAStreamWhereverItsBufferEndsAndIgnoresWhatFollows() throws IOException {
        for (int buffer = 1; buffer <= packed.length; buffer++) {
            assertThat(inflate(packed, buffer)).isEqualTo(PLAIN);
            assertThat(inflate(Bytes.concat(packed, PLAIN), buffer)).isEqualTo(PLAIN);
        }
    }

    @Test
    void aStreamCutAnywhereIsCutShort() {
        for (int length = 0; length < packed.length; length++) {
            byte[] cut = Arrays.copyOf(packed, length);
            assertThatThrownBy(() -> inflate(cut, 16)).isInstanceOf(EOFException.class);
        }
    }

    @Test
    void aWrongBitInTheHeaderOrTheSumIsDamage() {
        for (int at : new int[] {0, 1, packed.length - 4, packed.length - 3, packed.length - 2, packed.length - 1}) {
            for (int bit = 0; bit < Byte.SIZE; bit++) {
                byte[] damaged = packed.clone();
                damaged[at] ^= (byte) (1 << bit);
                assertThatThrownBy(() -> inflate(damaged, 16)).isInstanceOf(ZipException.class);
            }
        }
    }

    @Test
    void takesTheHeadersThatZlibTakes() {
        for (int header = 0; header <= 0xffff; header += 31) {
            packed[0] = (byte) (header >> 8);
            packed[1] = (byte) header;
            assertThat(yieldsAll(() -> ZlibInput.of(new ByteArrayInputStream(packed), 16)))
                    .as("header %04x", header)
                    .isEqualTo(yieldsAll(() -> new InflaterInputStream(new ByteArrayInputStream(packed))));
        }
    }

    private interface Opener {
        InputStream open() throws IOException;
    }

    private static boolean yieldsAll(Opener opener) {
        try (InputStream in = opener.open()) {
            return Arrays.equals(in.readAllBytes(), PLAIN);
        } catch (IOException refused) {
            return false;
        }
    }

    private static byte[] inflate(byte[] stream, int bufferBytes) throws IOException {
        try (InputStream in = ZlibInput.of(new ByteArrayInputStream(stream), bufferBytes)) {
            byte[] all = in.readAllBytes();
            assertThat(in.read()).isEqualTo(-1);
            return all;
        }
    }
}
