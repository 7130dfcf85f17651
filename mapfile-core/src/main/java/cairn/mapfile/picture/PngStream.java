package cairn.mapfile.picture;

import java.nio.ByteBuffer;
import java.util.function.Consumer;

/** Lays {@linkplain PngStrip strips} end to end as one PNG. */
final class PngStream {
    private static final short LAST_EMPTY_BLOCK = 0x0300;

    private final Consumer<byte[]> out;

    private Adler checksum = Adler.NONE;

    PngStream(Consumer<byte[]> out, int width, int height, String comment) {
        this.out = out;
        out.accept(Png.opening(width, height, Png.TRUE_COLOR, Byte.SIZE, comment));
        out.accept(Png.chunk("IDAT", new byte[] {0x78, 0x01}));
    }

    void append(PngStrip strip) {
        out.accept(strip.chunk);
        checksum = checksum.then(strip.checksum);
    }

    void finish() {
        ByteBuffer end = ByteBuffer.allocate(6)
                .putShort(LAST_EMPTY_BLOCK)
                .putShort((short) checksum.sumOfSums())
                .putShort((short) checksum.sum());
        out.accept(Png.chunk("IDAT", end.array()));
        out.accept(Png.end());
    }
}
