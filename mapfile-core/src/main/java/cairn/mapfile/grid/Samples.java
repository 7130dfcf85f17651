package cairn.mapfile.grid;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Bulk work on a grid's planes of one- or two-byte samples. The hot loops take eight bytes at a time. */
final class Samples {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long ONES = 0x0101010101010101L;
    private static final long TOP_BITS = 0x8080808080808080L;

    private Samples() {}

    static byte[] pack(int[] values, int bytesEach) {
        byte[] packed = new byte[values.length * bytesEach];
        for (int i = 0; i < values.length; i++) {
            packed[i * bytesEach] = (byte) values[i];
        }
        for (int i = 0; bytesEach == 2 && i < values.length; i++) {
            packed[2 * i + 1] = (byte) (values[i] >> 8);
        }
        return packed;
    }

    static int at(byte[] plane, int index) {
        return plane.length == Grid.TILES
                ? plane[index] & 0xff
                : (plane[2 * index] & 0xff) | (plane[2 * index + 1] & 0xff) << 8;
    }

    static ByteBuffer view(byte[] plane) {
        return ByteBuffer.wrap(plane).asReadOnlyBuffer().order(ByteOrder.LITTLE_ENDIAN);
    }

    static boolean allBelow(byte[] plane, int limit) {
        if (plane.length == Grid.TILES && limit <= 128) {
            long carries = 0;
            for (int i = 0; i < plane.length; i += Long.BYTES) {
                long word = (long) WORDS.get(plane, i);
                carries |= word | (word + (128 - limit) * ONES);
            }
            return (carries & TOP_BITS) == 0;
        }
        for (int i = 0; i < Grid.TILES; i++) {
            if (at(plane, i) >= limit) {
                return false;
            }
        }
        return true;
    }

    /** A copy with the row above subtracted from each row, byte by byte. Slopes turn into runs, which pack well. */
    static byte[] subtractRows(byte[] plane) {
        byte[] rises = plane.clone();
        int row = plane.length / Grid.SIDE;
        int i = row;
        for (; i + Long.BYTES <= plane.length; i += Long.BYTES) {
            long here = (long) WORDS.get(plane, i);
            long above = (long) WORDS.get(plane, i - row);
            WORDS.set(rises, i, ((here | TOP_BITS) - (above & ~TOP_BITS)) ^ ((here ^ ~above) & TOP_BITS));
        }
        for (; i < plane.length; i++) {
            rises[i] = (byte) (plane[i] - plane[i - row]);
        }
        return rises;
    }

    /** Reverses {@link #subtractRows}, in place. */
    static void addRows(byte[] plane) {
        int row = plane.length / Grid.SIDE;
        int i = row;
        for (; i + Long.BYTES <= plane.length; i += Long.BYTES) {
            long rise = (long) WORDS.get(plane, i);
            long above = (long) WORDS.get(plane, i - row);
            WORDS.set(plane, i, ((rise & ~TOP_BITS) + (above & ~TOP_BITS)) ^ ((rise ^ above) & TOP_BITS));
        }
        for (; i < plane.length; i++) {
            plane[i] = (byte) (plane[i] + plane[i - row]);
        }
    }
}
