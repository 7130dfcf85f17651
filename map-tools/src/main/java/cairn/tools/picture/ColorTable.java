package cairn.tools.picture;

import cairn.mapfile.internal.paint.IndexedPicture;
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

    /** Counting every pixel would cost more than all the rest. */
    private static final int COUNT_EVERY = 7;

    private final IndexedPicture picture;
    private final int[] indices;
    private final int[] kept = new int[MOST_KEPT];
    private int keptCount;

    ColorTable(IndexedPicture picture) {
        this.picture = picture;
        indices = picture.indices();
    }

    /** The rows of an indexed PNG, each opening with its filter byte; empty if there are too many colours. */
    Optional<byte[]> indexRows() {
        int[] counts = new int[picture.colors().length];
        boolean[] used = new boolean[counts.length];
        for (int y = 0; y < picture.height(); y++) {
            if (!repeatsRowAbove(y)) {
                countRow(picture.rowStart(y), picture.rowStart(y) + picture.width(), used, counts);
            }
        }
        return choose(used, counts).map(this::writeRows);
    }

    /** As most rows of overlays and of unexplored ground do. */
    private boolean repeatsRowAbove(int y) {
        int start = picture.rowStart(y);
        int above = picture.rowStart(y - 1);
        return y > 0 && Arrays.equals(indices, above, above + picture.width(), indices, start, start + picture.width());
    }

    private void countRow(int start, int end, boolean[] used, int[] counts) {
        for (int at = start; at < end; at++) {
            used[indices[at]] = true;
        }
        for (int at = start; at < end; at += COUNT_EVERY) {
            counts[indices[at]]++;
        }
    }

    /** Gives each index in use its number, the commonest first. */
    private Optional<byte[]> choose(boolean[] used, int[] counts) {
        int[] colors = picture.colors();
        // Each is a count above an index, so that they sort by count. Transparency comes first, and never borrows.
        long[] ranking = new long[used.length];
        int left = 0;
        for (int index = 0; index < used.length; index++) {
            if (used[index]) {
                ranking[left++] = (long) (colors[index] == 0 ? Integer.MAX_VALUE : counts[index]) << 32 | index;
            }
        }
        Arrays.sort(ranking, 0, left);
        byte[] numbers = new byte[used.length];
        for (; left > 0; left--) {
            int index = (int) ranking[left - 1];
            boolean hasRoom = keptCount < ALWAYS_KEPT || keptCount + left <= MOST_KEPT;
            int number = hasRoom ? numberOf(colors[index]) : lenderTo(colors[index]);
            if (number == MOST_KEPT) {
                return Optional.empty();
            }
            if (number == keptCount) {
                kept[keptCount++] = colors[index];
            }
            numbers[index] = (byte) number;
        }
        return Optional.of(numbers);
    }

    /** That of the same colour, or else the next free number. */
    private int numberOf(int color) {
        int number = 0;
        while (number < keptCount && kept[number] != color) {
            number++;
        }
        return number;
    }

    /** The nearest kept colour within the tolerance, or else the next free number. */
    private int lenderTo(int color) {
        int best = keptCount;
        int least = TOLERANCE + 1;
        for (int number = 0; number < keptCount && least > 0; number++) {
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

    private byte[] writeRows(byte[] numbers) {
        int rowBytes = Png.FILTER_BYTES + (picture.width() * bitDepth() + Byte.SIZE - 1) / Byte.SIZE;
        byte[] rows = new byte[rowBytes * picture.height()];
        for (int y = 0; y < picture.height(); y++) {
            int to = y * rowBytes + Png.FILTER_BYTES;
            if (repeatsRowAbove(y)) {
                System.arraycopy(rows, to - rowBytes, rows, to, rowBytes - Png.FILTER_BYTES);
            } else if (bitDepth() == Byte.SIZE) {
                writeRow(picture.rowStart(y), numbers, rows, to);
            } else {
                packRow(picture.rowStart(y), numbers, rows, to);
            }
        }
        return rows;
    }

    private void writeRow(int from, byte[] numbers, byte[] rows, int to) {
        for (int x = 0; x < picture.width(); x++) {
            rows[to + x] = numbers[indices[from + x]];
        }
    }

    /** The leftmost pixel of a byte takes its highest bits. */
    private void packRow(int from, byte[] numbers, byte[] rows, int to) {
        int width = picture.width();
        int depth = bitDepth();
        int bits = 0;
        for (int x = 0; x < width; x++) {
            bits = bits << depth | numbers[indices[from + x]];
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
