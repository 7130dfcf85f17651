package cairn.mapfile.internal.codec;

import cairn.mapfile.grid.Grid;
import cairn.mapfile.internal.binary.ByteWriter;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Delta coding of a grid's height steps. Each byte is stored as its difference from the row above, plus 8. The low
 * nibbles come first, two to a byte, then the high ones. Those are nearly all zero, so zstd takes a quarter less time
 * than over whole bytes.
 *
 * <p>Eight bytes are handled at once, in a {@code long}. Not thread-safe.
 */
final class HeightDeltas {
    private static final long TOP_BITS = 0x8080808080808080L;
    private static final long BIAS = 0x0808080808080808L;
    private static final int MAX_WORDS = Grid.TILES * Short.BYTES / Long.BYTES;

    /** Zeros lie above the first row. */
    private static final int FIRST = MAX_WORDS / Grid.SIDE + 1;

    private final long[] steps = new long[FIRST + MAX_WORDS];
    private final long[] halves = new long[MAX_WORDS];

    private final byte[] plane = new byte[MAX_WORDS * Long.BYTES];

    void write(ByteBuffer heights, ByteWriter out) {
        int length = heights.remaining();
        heights.asLongBuffer().get(steps, FIRST, length / Long.BYTES);
        split(steps, halves, length / Grid.SIDE, length / (2 * Long.BYTES));
        out.buffer(toBytes(halves, 0, length));
    }

    /** The result is valid until the next call. */
    ByteBuffer read(ByteBuffer stored) {
        int length = stored.remaining();
        stored.asLongBuffer().get(halves, 0, length / Long.BYTES);
        join(halves, steps, length / Grid.SIDE, length / (2 * Long.BYTES));
        return toBytes(steps, FIRST, length);
    }

    private ByteBuffer toBytes(long[] words, int from, int length) {
        ByteBuffer bytes = ByteBuffer.wrap(plane, 0, length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asLongBuffer().put(words, from, length / Long.BYTES);
        return bytes;
    }

    private static void split(long[] steps, long[] halves, int row, int pairs) {
        for (int pair = 0, at = FIRST; pair < pairs; pair++, at += 2) {
            long first = plus(minus(steps[at], above(steps, at, row)), BIAS);
            long second = plus(minus(steps[at + 1], above(steps, at + 1, row)), BIAS);
            halves[pair] = gather(first) | gather(second) << Integer.SIZE;
            halves[pairs + pair] = gather(first >>> 4) | gather(second >>> 4) << Integer.SIZE;
        }
    }

    private static void join(long[] halves, long[] steps, int row, int pairs) {
        for (int pair = 0, at = FIRST; pair < pairs; pair++, at += 2) {
            long first = spread(halves[pair]);
            long second = spread(halves[pair] >>> Integer.SIZE);
            long highs = halves[pairs + pair];
            if (highs != 0) {
                first |= spread(highs) << 4;
                second |= spread(highs >>> Integer.SIZE) << 4;
            }
            steps[at] = plus(minus(first, BIAS), above(steps, at, row));
            steps[at + 1] = plus(minus(second, BIAS), above(steps, at + 1, row));
        }
    }

    /** A row of bytes takes 12½ words, and a row of shorts 25. */
    private static long above(long[] steps, int at, int row) {
        return row == Grid.SIDE ? steps[at - 13] >>> Integer.SIZE | steps[at - 12] << Integer.SIZE : steps[at - 25];
    }

    private static long plus(long a, long b) {
        return ((a & ~TOP_BITS) + (b & ~TOP_BITS)) ^ ((a ^ b) & TOP_BITS);
    }

    private static long minus(long a, long b) {
        return ((a | TOP_BITS) - (b & ~TOP_BITS)) ^ ((a ^ ~b) & TOP_BITS);
    }

    /** The low half of each byte. */
    private static long gather(long bytes) {
        long bits = bytes & 0x0f0f0f0f0f0f0f0fL;
        bits = (bits | bits >>> 4) & 0x00ff00ff00ff00ffL;
        bits = (bits | bits >>> 8) & 0x0000ffff0000ffffL;
        return (bits | bits >>> 16) & 0xffffffffL;
    }

    private static long spread(long halves) {
        long bits = halves & 0xffffffffL;
        bits = (bits | bits << 16) & 0x0000ffff0000ffffL;
        bits = (bits | bits << 8) & 0x00ff00ff00ff00ffL;
        return (bits | bits << 4) & 0x0f0f0f0f0f0f0f0fL;
    }
}
