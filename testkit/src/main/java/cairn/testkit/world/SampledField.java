package cairn.testkit.world;

import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.grid.Grid;
import java.util.function.DoubleBinaryOperator;

/** A smooth function over one grid, worked out every few tiles and interpolated, which is 15 times less work. */
final class SampledField {
    private static final int SPACING = 4;
    private static final int SIDE = Grid.SIDE / SPACING + 1;

    private final double[] samples = new double[SIDE * SIDE];

    SampledField(SegmentTile corner, DoubleBinaryOperator function) {
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                samples[x + SIDE * y] = function.applyAsDouble(corner.x() + SPACING * x, corner.y() + SPACING * y);
            }
        }
    }

    /** The value at one of the tiles where it was worked out, which include the neighbours' first row and column. */
    double sample(int x, int y) {
        return samples[x / SPACING + SIDE * (y / SPACING)];
    }

    /** The value at a tile of the grid. */
    double at(int x, int y) {
        int i = x / SPACING + SIDE * (y / SPACING);
        double east = (double) (x % SPACING) / SPACING;
        return SeededNoise.blend(
                SeededNoise.blend(samples[i], samples[i + 1], east),
                SeededNoise.blend(samples[i + SIDE], samples[i + SIDE + 1], east),
                (double) (y % SPACING) / SPACING);
    }
}
