package cairn.testkit.world;

import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.grid.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** Divides the ground into uneven patches, each belonging to the nearest of some scattered seeds, as seen from a grid. */
final class VoronoiPatches<T> {
    /** How far beyond the grid a caller may ask. */
    static final int MARGIN = 40;

    private record Seed<T>(double x, double y, T value) {}

    private final int size;
    private final double left;
    private final double top;
    private final int columns;
    private final List<Seed<T>> seeds = new ArrayList<>();

    /**
     * @param size about how many tiles across a patch is
     * @param valueAt what the patch around a seed is, by the seed's tile
     */
    VoronoiPatches(SeededNoise noise, SegmentTile corner, int size, BiFunction<Integer, Integer, T> valueAt) {
        int firstX = Math.floorDiv(corner.x() - MARGIN, size) - 1;
        int firstY = Math.floorDiv(corner.y() - MARGIN, size) - 1;
        this.size = size;
        this.left = firstX * size - corner.x();
        this.top = firstY * size - corner.y();
        this.columns = (Grid.SIDE + 2 * MARGIN) / size + 4;
        SeededNoise across = noise.named("across");
        for (int row = firstY; row < firstY + columns; row++) {
            for (int column = firstX; column < firstX + columns; column++) {
                int x = column * size + size / 8 + across.below(size * 3 / 4, column, row);
                int y = row * size + size / 8 + noise.below(size * 3 / 4, column, row);
                seeds.add(new Seed<>(x - corner.x(), y - corner.y(), valueAt.apply(x, y)));
            }
        }
    }

    /** The patch at a position measured from the grid's corner. */
    T at(double x, double y) {
        int home = (int) ((x - left) / size) + columns * (int) ((y - top) / size);
        Seed<T> nearest = seeds.get(home);
        double least = Double.MAX_VALUE;
        for (int row = home - columns; row <= home + columns; row += columns) {
            for (int i = row - 1; i <= row + 1; i++) {
                Seed<T> seed = seeds.get(i);
                double distance = (seed.x - x) * (seed.x - x) + (seed.y - y) * (seed.y - y);
                if (distance < least) {
                    least = distance;
                    nearest = seed;
                }
            }
        }
        return nearest.value;
    }
}
