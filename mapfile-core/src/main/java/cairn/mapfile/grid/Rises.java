package cairn.mapfile.grid;

import static cairn.mapfile.grid.Samples.TOP_BITS;
import static cairn.mapfile.grid.Samples.WORDS;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * A plane of steps as it is stored: each byte as its rise from the row above, plus 8; the low halves of them all, two to a
 * byte, then the high halves. Few rises reach the high half, so zstd takes a quarter less time than over whole bytes.
 *
 * <p>Eight bytes are worked on at once, in a {@code long}.
 */
final class Rises {
    private static final VarHandle HALVES = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long BIAS = 0x0808080808080808L;

    private Rises() {}

    static void write(byte[] plane, byte[] out, int at) {
        int row = plane.length / Grid.SIDE;
        for (int i = 0; i < plane.length; i += Long.BYTES) {
            long rises = plus(minus((long) WORDS.get(plane, i), above(plane, i, row)), BIAS);
            HALVES.set(out, at + i / 2, gather(rises));
            HALVES.set(out, at + (plane.length + i) / 2, gather(rises >>> 4));
        }
    }

    static byte[] read(byte[] in, int at, int length) {
        byte[] plane = new byte[length];
        int row = length / Grid.SIDE;
        for (int half = 0; half < length / 2; half += Integer.BYTES) {
            long rises = spread((int) HALVES.get(in, at + half));
            int highs = (int) HALVES.get(in, at + length / 2 + half);
            if (highs != 0) {
                rises |= spread(highs) << 4;
            }
            WORDS.set(plane, 2 * half, plus(minus(rises, BIAS), above(plane, 2 * half, row)));
        }
        return plane;
    }

    /** Zeros lie above the first row, which can end within a word. */
    private static long above(byte[] plane, int index, int row) {
        if (index >= row) {
            return (long) WORDS.get(plane, index - row);
        }
        return row - index < Long.BYTES ? (long) WORDS.get(plane, 0) << (Byte.SIZE * (row - index)) : 0;
    }

    private static long plus(long a, long b) {
        return ((a & ~TOP_BITS) + (b & ~TOP_BITS)) ^ ((a ^ b) & TOP_BITS);
    }

    private static long minus(long a, long b) {
        return ((a | TOP_BITS) - (b & ~TOP_BITS)) ^ ((a ^ ~b) & TOP_BITS);
    }

    /** The low half of each byte. */
    private static int gather(long bytes) {
        long bits = bytes & 0x0f0f0f0f0f0f0f0fL;
        bits = (bits | bits >>> 4) & 0x00ff00ff00ff00ffL;
        bits = (bits | bits >>> 8) & 0x0000ffff0000ffffL;
        return (int) (bits | bits >>> 16);
    }

    private static long spread(int halves) {
        long bits = halves & 0xffffffffL;
        bits = (bits | bits << 16) & 0x0000ffff0000ffffL;
        bits = (bits | bits << 8) & 0x00ff00ff00ff00ffL;
        return (bits | bits << 4) & 0x0f0f0f0f0f0f0f0fL;
    }
}
