package cairn.mapfile.grid;

import static com.google.common.base.Preconditions.checkArgument;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Bulk work on a grid's planes of one- or two-byte samples. */
final class Samples {
    static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long ONES = 0x0101010101010101L;
    private static final long TOP_BITS = 0x8080808080808080L;

    private Samples() {}

    static byte[] pack(int[] values, int bytesEach) {
        byte[] packed = new byte[values.length * bytesEach];
        for (int i = 0; i < values.length; i++) {
            set(packed, i, values[i]);
        }
        return packed;
    }

    static void set(byte[] plane, int index, int value) {
        if (plane.length == Grid.TILES) {
            plane[index] = (byte) value;
        } else {
            plane[2 * index] = (byte) value;
            plane[2 * index + 1] = (byte) (value >> Byte.SIZE);
        }
    }

    static void fill(byte[] plane, int from, int to, int value) {
        if (plane.length == Grid.TILES) {
            Arrays.fill(plane, from, to, (byte) value);
        } else {
            for (int i = from; i < to; i++) {
                set(plane, i, value);
            }
        }
    }

    static int at(byte[] plane, int index) {
        return plane.length == Grid.TILES
                ? plane[index] & 0xff
                : (plane[2 * index] & 0xff) | (plane[2 * index + 1] & 0xff) << 8;
    }

    static byte[] copy(ByteBuffer data, int length) {
        checkArgument(data.remaining() == length, "expected %s bytes", length);
        byte[] plane = new byte[length];
        data.get(data.position(), plane);
        return plane;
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
}
