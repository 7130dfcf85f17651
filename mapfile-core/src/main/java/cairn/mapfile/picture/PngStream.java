package cairn.mapfile.picture;

import java.nio.ByteBuffer;
import java.util.function.Consumer;

/** Lays {@linkplain PngStrip strips} end to end as one PNG. */
final class PngStream {
    private static final int ADLER_MODULUS = 65521;
    private static final short LAST_EMPTY_BLOCK = 0x0300;

    private final Consumer<byte[]> out;

    // Adler-32 is the sum of the bytes, from 1, and the sum of those sums.
    private long sum = 1;
    private long sumOfSums;

    PngStream(Consumer<byte[]> out, int width, int height, String comment) {
        this.out = out;
        out.accept(Png.opening(width, height, Png.TRUE_COLOR, comment));
        out.accept(Png.chunk("IDAT", new byte[] {0x78, 0x01}));
    }

    void append(PngStrip strip) {
        out.accept(strip.chunk);
        long ofEarlierBytes = sum + ADLER_MODULUS - 1;
        sumOfSums = (sumOfSums + ofEarlierBytes * strip.rawLength + (strip.checksum >>> 16)) % ADLER_MODULUS;
        sum = (ofEarlierBytes + (strip.checksum & 0xffff)) % ADLER_MODULUS;
    }

    void finish() {
        ByteBuffer end = ByteBuffer.allocate(6)
                .putShort(LAST_EMPTY_BLOCK)
                .putShort((short) sumOfSums)
                .putShort((short) sum);
        out.accept(Png.chunk("IDAT", end.array()));
        out.accept(Png.end());
    }
}
