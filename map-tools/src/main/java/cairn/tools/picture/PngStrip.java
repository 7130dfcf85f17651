package cairn.tools.picture;

import cairn.mapfile.internal.zlib.Piece;
import cairn.mapfile.internal.zlib.SparseDeflater;
import java.nio.ByteBuffer;
import java.util.List;

/** Compresses whole rows of a true-colour PNG with no regard to the rows above, so on any thread. */
final class PngStrip {
    /** How far back a match can lie. */
    private static final int WINDOW_BYTES = 32 << 10;
    /** A splice takes about as long as compressing this many zeros. */
    private static final int SPLICE_COST_BYTES = 8 << 10;

    private PngStrip() {}

    /** Rows from column {@code left} up to {@code right}, clear but for the buffers, which lie apart from west to east. */
    static Piece of(int left, int right, int height, List<PixelBuffer> painted) {
        int widest = painted.stream().mapToInt(PixelBuffer::width).max().orElse(0);
        ByteBuffer part = ByteBuffer.allocate(Integer.BYTES * widest);
        try (SparseDeflater rows = new SparseDeflater(Png.COMPRESSION_LEVEL, shortestSplice(right - left))) {
            for (int y = 0; y < height; y++) {
                rows.writeZeros(Png.FILTER_BYTES);
                int x = left;
                for (PixelBuffer buffer : painted) {
                    rows.writeZeros((long) Integer.BYTES * (buffer.left() - x));
                    Png.putPixels(buffer.pixels(), y * buffer.width(), buffer.width(), part, 0);
                    rows.write(part.array(), Integer.BYTES * buffer.width());
                    x = buffer.right();
                }
                rows.writeZeros((long) Integer.BYTES * (right - x));
            }
            return rows.finish();
        }
    }

    /** A splice cuts a row off from the one above. Where it could match that, only a nearly empty row is worth one. */
    private static int shortestSplice(int width) {
        int rowBytes = Integer.BYTES * width;
        return Math.max(SPLICE_COST_BYTES, rowBytes > WINDOW_BYTES ? 0 : rowBytes / 8 * 7);
    }
}
