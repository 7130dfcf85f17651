package cairn.mapfile.grid;

import static cairn.mapfile.grid.Samples.TOP_BITS;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;

/**
 * A plane of steps as it is stored: each byte as its rise from the row above, plus 8; the low halves of them all, two to a
 * byte, then the high halves. Few rises reach the high half, so zstd takes a quarter less time than over whole bytes.
 *
 * <p>Eight bytes are worked on at once, in a {@code long}. They are copied to and from arrays of those, since each access
 * through a view is a dozen calls until it is compiled. Not thread-safe.
 */
final class Rises {
    private static final long BIAS = 0x0808080808080808L;
    private static final int MAX_WORDS = Grid.TILES * Short.BYTES / Long.BYTES;

    /** Zeros lie above the first row. */
    private static final int FIRST = MAX_WORDS / Grid.SIDE + 1;

    private final long[] steps = new long[FIRST + MAX_WORDS];
    private final long[] halves = new long[MAX_WORDS];

    void write(byte[] plane, byte[] out, int at) {
        words(plane, 0, plane.length).get(steps, FIRST, plane.length / Long.BYTES);
        split(steps, halves, plane.length / Grid.SIDE, plane.length / (2 * Long.BYTES));
        words(out, at, plane.length).put(halves, 0, plane.length / Long.BYTES);
    }

    byte[] read(byte[] in, int at, int length) {
        words(in, at, length).get(halves, 0, length / Long.BYTES);
        join(halves, steps, length / Grid.SIDE, length / (2 * Long.BYTES));
        byte[] plane = new byte[length];
        words(plane, 0, length).put(steps, FIRST, length / Long.BYTES);
        return plane;
    }

    private static LongBuffer words(byte[] bytes, int at, int length) {
        return ByteBuffer.wrap(bytes, at, length).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer();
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
