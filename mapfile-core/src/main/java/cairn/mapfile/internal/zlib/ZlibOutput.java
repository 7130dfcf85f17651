package cairn.mapfile.internal.zlib;

import com.google.common.primitives.Bytes;
import java.util.function.Consumer;

/** Lays {@linkplain Piece pieces}, which any threads may have compressed, end to end as one zlib stream. */
public final class ZlibOutput {
    private static final byte[] EMPTY_LAST_BLOCK = {0x03, 0x00};

    private final Consumer<byte[]> out;
    private Adler checksum = Adler.NONE;

    public ZlibOutput(Consumer<byte[]> out) {
        this.out = out;
        out.accept(header());
    }

    /** Deflate with a window of 32 KiB, at a fast level. */
    static byte[] header() {
        return new byte[] {0x78, 0x5e};
    }

    public void append(Piece piece) {
        out.accept(piece.blocks);
        checksum = checksum.then(piece.checksum);
    }

    public void finish() {
        out.accept(Bytes.concat(EMPTY_LAST_BLOCK, checksum.toBytes()));
    }
}
