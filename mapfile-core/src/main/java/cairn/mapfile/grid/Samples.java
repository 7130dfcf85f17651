package cairn.mapfile.grid;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Bulk work on a grid's planes of one- or two-byte samples. */
final class Samples {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long ONES = 0x0101010101010101L;
    private static final long TOP_BITS = 0x8080808080808080L;

    private static final int BIAS = 8;
    private static final byte[] LEVEL_ROW = new byte[2 * Grid.SIDE];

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

    /**
     * Writes each byte as its rise from the row above, plus 8: the low halves of them all, two to a byte, then the high halves.
     * Few rises reach the high half, so zstd takes a quarter less time than over whole bytes.
     */
    static void writeRises(byte[] plane, byte[] out, int at) {
        int row = plane.length / Grid.SIDE;
        writeRow(plane, 0, LEVEL_ROW, 0, out, at);
        for (int start = row; start < plane.length; start += row) {
            writeRow(plane, start, plane, start - row, out, at + start / 2);
        }
    }

    private static void writeRow(byte[] plane, int start, byte[] above, int aboveStart, byte[] out, int low) {
        int high = low + plane.length / 2;
        for (int pair = 0; pair < plane.length / Grid.SIDE / 2; pair++) {
            int first = plane[start + 2 * pair] - above[aboveStart + 2 * pair] + BIAS;
            int second = plane[start + 2 * pair + 1] - above[aboveStart + 2 * pair + 1] + BIAS;
            out[low + pair] = (byte) ((first & 0x0f) | second << 4);
            out[high + pair] = (byte) ((first >> 4 & 0x0f) | (second & 0xf0));
        }
    }

    /** Reverses {@link #writeRises}. */
    static byte[] readRises(byte[] in, int at, int length) {
        byte[] plane = new byte[length];
        int row = length / Grid.SIDE;
        readRow(plane, 0, LEVEL_ROW, 0, in, at);
        for (int start = row; start < length; start += row) {
            readRow(plane, start, plane, start - row, in, at + start / 2);
        }
        return plane;
    }

    private static void readRow(byte[] plane, int start, byte[] above, int aboveStart, byte[] in, int low) {
        int high = low + plane.length / 2;
        for (int pair = 0; pair < plane.length / Grid.SIDE / 2; pair++) {
            int lows = in[low + pair];
            int highs = in[high + pair];
            plane[start + 2 * pair] = (byte) (((lows & 0x0f) | highs << 4) - BIAS + above[aboveStart + 2 * pair]);
            plane[start + 2 * pair + 1] =
                    (byte) (((lows >> 4 & 0x0f) | (highs & 0xf0)) - BIAS + above[aboveStart + 2 * pair + 1]);
        }
    }
}
