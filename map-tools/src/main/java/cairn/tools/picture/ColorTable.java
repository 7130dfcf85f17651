package cairn.tools.picture;

import cairn.mapfile.palette.Colors;
import java.util.Arrays;
import java.util.Optional;

/**
 * Numbers the colours of one picture with a byte each or less, which halves both its size and the time to compress it.
 *
 * <p>Transparency and up to 255 other colours are kept exactly. Past that the rarest, which are odd tones of common ground, borrow a colour
 * that differs by {@value #TOLERANCE} at most in any channel. If that is not enough, there is no table.
 */
final class ColorTable {
    static final int TOLERANCE = 10;

    private static final int MOST_KEPT = 256;

    /** So many of the commonest colours are always exact. The other places go to those that have none to borrow. */
    private static final int ALWAYS_KEPT = 160;

    private static final int MOST_SEEN = 1024;
    private static final int SLOTS = 1 << 13;

    /** Counting every pixel would cost as much as finding its colour. */
    private static final int COUNT_EVERY = 7;

    /** An open-addressed table of the colours seen. Slot 0 is for the colour 0, which elsewhere marks a free slot. */
    private final int[] seen = new int[SLOTS];

    private int seenCount;

    private final int[] kept = new int[MOST_KEPT];
    private int keptCount;

    /** The rows of an indexed PNG, each opening with its filter byte; empty if there are too many colours. */
    Optional<byte[]> indexRows(int width, int[] pixels) {
        int height = pixels.length / width;
        short[] slots = new short[pixels.length];
        for (int y = 0; y < height && seenCount <= MOST_SEEN; y++) {
            readRow(pixels, y * width, (y + 1) * width, slots);
        }
        byte[] numbers = new byte[SLOTS];
        if (seenCount > MOST_SEEN || !choose(byCount(slots), numbers)) {
            return Optional.empty();
        }
        int rowBytes = Png.FILTER_BYTES + (width * bitDepth() + Byte.SIZE - 1) / Byte.SIZE;
        byte[] rows = new byte[rowBytes * height];
        for (int y = 0; y < height; y++) {
            int from = y * width;
            int to = y * rowBytes + Png.FILTER_BYTES;
            if (y > 0 && Arrays.equals(slots, from - width, from, slots, from, from + width)) {
                System.arraycopy(rows, to - rowBytes, rows, to, rowBytes - Png.FILTER_BYTES);
            } else if (bitDepth() == Byte.SIZE) {
                writeRow(slots, from, width, numbers, rows, to);
            } else {
                packRow(slots, from, width, numbers, rows, to);
            }
        }
        return Optional.of(rows);
    }

    private void readRow(int[] pixels, int start, int end, short[] slots) {
        // Overlays and unexplored ground are mostly whole rows of one colour.
        if (Arrays.equals(pixels, start, end - 1, pixels, start + 1, end)) {
            Arrays.fill(slots, start, end, (short) slotOf(pixels[start]));
            return;
        }
        for (int at = readKnown(pixels, start, end, slots); at < end; at = readKnown(pixels, at + 1, end, slots)) {
            slots[at] = (short) slotOf(pixels[at]);
        }
    }

    /** Stops at the first colour that is not in its first slot. With no call in it, this loop compiles well. */
    private int readKnown(int[] pixels, int start, int end, short[] slots) {
        for (int at = start; at < end; at++) {
            int slot = firstSlotOf(pixels[at]);
            if (seen[slot] != pixels[at]) {
                return at;
            }
            slots[at] = (short) slot;
        }
        return end;
    }

    private static int firstSlotOf(int color) {
        return (color * 0x9e3779b1) >>> Integer.numberOfLeadingZeros(SLOTS - 1);
    }

    private int slotOf(int color) {
        int slot = firstSlotOf(color);
        while (seen[slot] != color && seenCount <= MOST_SEEN) {
            if (slot != 0 && seen[slot] == 0) {
                seen[slot] = color;
                seenCount++;
            } else {
                slot = (slot + 1) % SLOTS;
            }
        }
        return slot;
    }

    /** The slots in use. If some may have to borrow, the rarest colour's comes first. */
    private int[] byCount(short[] slots) {
        int[] used = new int[seenCount + 1];
        for (int slot = 1, next = 0; next < seenCount; slot++) {
            if (seen[slot] != 0) {
                used[next++] = slot;
            }
        }
        if (used.length > MOST_KEPT) {
            int[] counts = sample(slots);
            // Slot 0 stays last, so that transparency never borrows.
            long[] keys = new long[seenCount];
            Arrays.setAll(keys, i -> (long) counts[used[i]] * SLOTS + used[i]);
            Arrays.sort(keys);
            for (int i = 0; i < seenCount; i++) {
                used[i] = (int) (keys[i] % SLOTS);
            }
        }
        return used;
    }

    private static int[] sample(short[] slots) {
        int[] counts = new int[SLOTS];
        for (int at = 0; at < slots.length; at += COUNT_EVERY) {
            counts[slots[at]]++;
        }
        return counts;
    }

    /** Gives each colour its number, the commonest first. */
    private boolean choose(int[] byCount, byte[] numbers) {
        for (int left = byCount.length; left > 0; left--) {
            int slot = byCount[left - 1];
            boolean hasRoom = keptCount < ALWAYS_KEPT || keptCount + left <= MOST_KEPT;
            int number = hasRoom ? keptCount : lenderTo(seen[slot]);
            if (number == MOST_KEPT) {
                return false;
            }
            if (number == keptCount) {
                kept[keptCount++] = seen[slot];
            }
            numbers[slot] = (byte) number;
        }
        return true;
    }

    /** The nearest kept colour within the tolerance, or else the next free number. */
    private int lenderTo(int color) {
        int best = keptCount;
        int least = TOLERANCE + 1;
        for (int number = 0; number < keptCount; number++) {
            int difference = difference(color, kept[number]);
            if (difference < least) {
                least = difference;
                best = number;
            }
        }
        return best;
    }

    static int difference(int one, int other) {
        return Math.max(
                Math.max(Math.abs((one >>> 24) - (other >>> 24)), Math.abs(Colors.red(one) - Colors.red(other))),
                Math.max(
                        Math.abs(Colors.green(one) - Colors.green(other)),
                        Math.abs(Colors.blue(one) - Colors.blue(other))));
    }

    private static void writeRow(short[] slots, int from, int width, byte[] numbers, byte[] rows, int to) {
        for (int x = 0; x < width; x++) {
            rows[to + x] = numbers[slots[from + x]];
        }
    }

    /** The leftmost pixel of a byte takes its highest bits. */
    private void packRow(short[] slots, int from, int width, byte[] numbers, byte[] rows, int to) {
        int depth = bitDepth();
        int bits = 0;
        for (int x = 0; x < width; x++) {
            bits = bits << depth | numbers[slots[from + x]];
            rows[to + ((x * depth) >> 3)] = (byte) bits;
        }
        rows[to + (((width - 1) * depth) >> 3)] = (byte) (bits << Math.floorMod(-width * depth, Byte.SIZE));
    }

    /** The bits that a pixel takes, once the rows are indexed. */
    int bitDepth() {
        return keptCount > 16 ? Byte.SIZE : keptCount > 4 ? 4 : keptCount > 2 ? 2 : 1;
    }

    byte[] rgb() {
        byte[] rgb = new byte[3 * keptCount];
        for (int i = 0; i < keptCount; i++) {
            rgb[3 * i] = (byte) Colors.red(kept[i]);
            rgb[3 * i + 1] = (byte) Colors.green(kept[i]);
            rgb[3 * i + 2] = (byte) Colors.blue(kept[i]);
        }
        return rgb;
    }

    byte[] alpha() {
        byte[] alpha = new byte[keptCount];
        for (int i = 0; i < keptCount; i++) {
            alpha[i] = (byte) (kept[i] >>> 24);
        }
        return alpha;
    }
}
