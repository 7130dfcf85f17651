package cairn.mapfile.grid;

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

    private final int[] parts = new int[Grid.TILES];

    /** Gives each sample of the quarter at this corner the least of its two by two in the child. */
    void shrink(Heights child, int corner) {
        for (int row = 0; row < Grid.TILES / 2; row += Grid.SIDE) {
            shrinkRow(child, row, corner);
        }
    }

    private void shrinkRow(Heights child, int row, int corner) {
        for (int at = row; at < row + HALF; at++) {
            parts[corner + at] = inParts(child.leastOfBlock(2 * at));
        }
    }

    private static int inParts(float height) {
        return (int) Math.rint(height * PARTS_PER_UNIT);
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

    private byte[] inSteps(int lowest, int shift, Heights.Form form) {
        byte[] plane = new byte[form.bytesPerTile() * Grid.TILES];
        for (int sample = 0; sample < Grid.TILES; sample++) {
            Samples.set(plane, sample, (parts[sample] - lowest) >>> shift);
        }
        return plane;
    }
}
