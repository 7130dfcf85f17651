package cairn.mapfile.picture;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.zip.Deflater;

/**
 * Whole rows of a true-colour PNG, compressed with no regard to the rows above. Each strip ends on a byte boundary, so
 * strips made on different threads can be laid end to end as one zlib stream.
 */
final class PngStrip {
    /** How far back zlib looks for a match. */
    private static final int WINDOW_BYTES = 32 << 10;
    /** A splice takes about as long as compressing this many zeros. */
    private static final int SPLICE_COST_BYTES = 8 << 10;

    final byte[] chunk;

    /** Of the rows before compression. */
    final Adler checksum;

    private PngStrip(byte[] chunk, Adler checksum) {
        this.chunk = chunk;
        this.checksum = checksum;
    }

    /** Rows from column {@code left} up to {@code right}, clear but for the canvases, which lie apart from west to east. */
    static PngStrip of(int left, int right, int height, List<Canvas> painted) {
        int widest = painted.stream().mapToInt(Canvas::width).max().orElse(0);
        ByteBuffer part = ByteBuffer.allocate(Integer.BYTES * widest);
        try (SparseDeflater rows = new SparseDeflater(Deflater.BEST_SPEED, shortestSplice(right - left))) {
            for (int y = 0; y < height; y++) {
                rows.writeZeros(Png.FILTER_BYTES);
                int x = left;
                for (Canvas canvas : painted) {
                    rows.writeZeros((long) Integer.BYTES * (canvas.left() - x));
                    Png.putPixels(canvas.pixels(), y * canvas.width(), canvas.width(), part, 0);
                    rows.write(part.array(), Integer.BYTES * canvas.width());
                    x = canvas.right();
                }
                rows.writeZeros((long) Integer.BYTES * (right - x));
            }
            return new PngStrip(Png.chunk("IDAT", rows.finish()), rows.checksum());
        }
    }

    /** After a splice zlib has forgotten the row above. Where it could match that, only a nearly empty row is worth one. */
    private static int shortestSplice(int width) {
        int rowBytes = Integer.BYTES * width;
        return Math.max(SPLICE_COST_BYTES, rowBytes > WINDOW_BYTES ? 0 : rowBytes / 8 * 7);
    }
}
