package cairn.mapfile.picture;

import cairn.mapfile.palette.Colors;
import java.util.Optional;

/** Numbers the colours of one picture, if there are few enough for a byte each. */
final class ColorTable {
    private static final int MOST_COLORS = 256;
    private static final int SLOT_BITS = 12;
    private static final int FULL = -1;

    private final int[] colors = new int[MOST_COLORS];

    /** An open-addressed table of each colour's number, plus one. */
    private final short[] slots = new short[1 << SLOT_BITS];

    private int size;

    /** The rows of an indexed PNG, each opening with its filter byte; empty if there are too many colours. */
    Optional<byte[]> indexRows(int width, int[] pixels) {
        int height = pixels.length / width;
        byte[] rows = new byte[(width + 1) * height];
        for (int y = 0; y < height; y++) {
            for (int at = y * width; at < (y + 1) * width; at++) {
                int number = numberOf(pixels[at]);
                if (number == FULL) {
                    return Optional.empty();
                }
                rows[at + y + 1] = (byte) number;
            }
        }
        return Optional.of(rows);
    }

    private int numberOf(int color) {
        int slot = (color * 0x9e3779b1) >>> (Integer.SIZE - SLOT_BITS);
        for (; slots[slot] != 0; slot = (slot + 1) % slots.length) {
            if (colors[slots[slot] - 1] == color) {
                return slots[slot] - 1;
            }
        }
        if (size == MOST_COLORS) {
            return FULL;
        }
        colors[size] = color;
        slots[slot] = (short) (size + 1);
        return size++;
    }

    byte[] rgb() {
        byte[] rgb = new byte[3 * size];
        for (int i = 0; i < size; i++) {
            rgb[3 * i] = (byte) Colors.red(colors[i]);
            rgb[3 * i + 1] = (byte) Colors.green(colors[i]);
            rgb[3 * i + 2] = (byte) Colors.blue(colors[i]);
        }
        return rgb;
    }

    byte[] alpha() {
        byte[] alpha = new byte[size];
        for (int i = 0; i < size; i++) {
            alpha[i] = (byte) (colors[i] >>> 24);
        }
        return alpha;
    }
}
