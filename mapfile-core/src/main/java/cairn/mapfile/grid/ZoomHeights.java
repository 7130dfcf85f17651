package cairn.mapfile.grid;

import cairn.mapfile.internal.binary.LittleEndian;
import java.util.Arrays;

/**
 * The heights of a zoom cell that is being built.
 *
 * <p>Heights are rounded to a 32nd of a unit. Clients move a height by up to a hundredth whenever they save it, so
 * neighbouring grids seldom share exact steps: kept as they were, a third of the cells needed floats, at three times the size.
 */
final class ZoomHeights {
    private record Range(int lowest, int highest, int differingBits) {}

    private static final int HALF = Grid.SIDE / 2;
    private static final float PARTS_PER_UNIT = 32;

    /** A double this large has no fraction, so adding it rounds as {@link Math#rint} does, which is slow until optimised. */
    private static final double ROUNDER = 0x1.8p52;

    private final int[] parts = new int[Grid.TILES];

    /** Gives each sample of the quarter at this corner the least of its two by two in the child. */
    void shrink(Heights child, int corner) {
        if (child.form() == Heights.Form.BYTES && child.step() >= 0) {
            shrinkBytes(child.data, partsOfSteps(child), corner);
        } else if (child.form() == Heights.Form.SHORTS && child.step() >= 0) {
            shrinkShorts(child.data, child.base(), child.step(), corner);
        } else if (child.form() == Heights.Form.FLAT) {
            for (int row = corner; row < corner + Grid.index(0, HALF); row += Grid.SIDE) {
                Arrays.fill(parts, row, row + HALF, inParts(child.base()));
            }
        } else {
            shrinkFloats(child.toArray(), corner);
        }
    }

    private static int[] partsOfSteps(Heights child) {
        int[] table = new int[Heights.MAX_BYTE_STEPS + 1];
        for (int step = 0; step < table.length; step++) {
            table[step] = inParts(child.base() + step * child.step());
        }
        return table;
    }

    private void shrinkBytes(byte[] steps, int[] partsOfSteps, int corner) {
        for (int row = 0; row < Grid.TILES / 2; row += Grid.SIDE) {
            for (int at = row; at < row + HALF; at++) {
                int top = 2 * at;
                int bottom = top + Grid.SIDE;
                parts[corner + at] = partsOfSteps[
                        least(
                                steps[top] & 0xff,
                                steps[top + 1] & 0xff,
                                steps[bottom] & 0xff,
                                steps[bottom + 1] & 0xff)];
            }
        }
    }

    private void shrinkShorts(byte[] steps, float base, float step, int corner) {
        for (int row = 0; row < Grid.TILES / 2; row += Grid.SIDE) {
            for (int at = row; at < row + HALF; at++) {
                int top = LittleEndian.i32(steps, 4 * at);
                int bottom = LittleEndian.i32(steps, 4 * at + 2 * Grid.SIDE);
                parts[corner + at] =
                        inParts(base + least(top & 0xffff, top >>> 16, bottom & 0xffff, bottom >>> 16) * step);
            }
        }
    }

    private void shrinkFloats(float[] heights, int corner) {
        for (int row = 0; row < Grid.TILES / 2; row += Grid.SIDE) {
            for (int at = row; at < row + HALF; at++) {
                int top = 2 * at;
                int bottom = top + Grid.SIDE;
                parts[corner + at] = inParts(Math.min(
                        Math.min(heights[top], heights[top + 1]), Math.min(heights[bottom], heights[bottom + 1])));
            }
        }
    }

    /** With no branch, since on rough ground none could be predicted. */
    private static int least(int a, int b, int c, int d) {
        int top = b + ((a - b) & (a - b) >> 31);
        int bottom = d + ((c - d) & (c - d) >> 31);
        return bottom + ((top - bottom) & (top - bottom) >> 31);
    }

    private static int inParts(float height) {
        return (int) (height * PARTS_PER_UNIT + ROUNDER - ROUNDER);
    }

    void set(int sample, float height) {
        parts[sample] = inParts(height);
    }

    void fill(int from, int to, int like) {
        Arrays.fill(parts, from, to, parts[like]);
    }

    /** In the smallest form that holds them. */
    Heights finish() {
        Range range = range();
        int lowest = range.lowest();
        int highest = range.highest();
        if (lowest == highest) {
            return Heights.flat(lowest / PARTS_PER_UNIT);
        }
        int shift = Integer.numberOfTrailingZeros(range.differingBits());
        long steps = ((long) highest - lowest) >> shift;
        if (steps > Heights.MAX_STEPS) {
            return Heights.inFloats(inUnits());
        }
        float base = lowest / PARTS_PER_UNIT;
        float step = Math.scalb(1 / PARTS_PER_UNIT, shift);
        Heights.Form form = steps <= Heights.MAX_BYTE_STEPS ? Heights.Form.BYTES : Heights.Form.SHORTS;
        return new Heights(form, base, step, inSteps(lowest, shift, form));
    }

    private Range range() {
        int first = parts[0];
        int lowest = first;
        int highest = first;
        int differingBits = 0;
        for (int part : parts) {
            lowest = part < lowest ? part : lowest;
            highest = part > highest ? part : highest;
            differingBits |= part ^ first;
        }
        return new Range(lowest, highest, differingBits);
    }

    private float[] inUnits() {
        float[] heights = new float[Grid.TILES];
        for (int i = 0; i < Grid.TILES; i++) {
            heights[i] = parts[i] / PARTS_PER_UNIT;
        }
        return heights;
    }

    /** A word at a time: a loop that stores single bytes is unrolled, and takes longer to compile than a map to zoom. */
    private byte[] inSteps(int lowest, int shift, Heights.Form form) {
        byte[] plane = new byte[form.bytesPerTile() * Grid.TILES];
        int width = form.bytesPerTile() * Byte.SIZE;
        for (int at = 0, sample = 0; at < plane.length; at += Long.BYTES, sample += 4) {
            long word = fourSteps(sample, lowest, shift, width);
            if (width == Byte.SIZE) {
                sample += 4;
                word |= fourSteps(sample, lowest, shift, width) << Integer.SIZE;
            }
            Samples.WORDS.set(plane, at, word);
        }
        return plane;
    }

    private long fourSteps(int sample, int lowest, int shift, int width) {
        long first = (parts[sample] - lowest) >>> shift | (long) ((parts[sample + 1] - lowest) >>> shift) << width;
        long second = (parts[sample + 2] - lowest) >>> shift | (long) ((parts[sample + 3] - lowest) >>> shift) << width;
        return first | second << (2 * width);
    }
}
