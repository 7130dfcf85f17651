package cairn.mapfile.route;

import java.util.List;
import java.util.Optional;

/** A plane of square cells, each open or blocked, with short paths over it. The cells may be tiles or parts of them. */
@FunctionalInterface
public interface Raster {
    /** One cell. Paths run between the centres of cells. */
    record Cell(int x, int y) {
        public double distanceTo(Cell other) {
            double dx = (double) other.x - x;
            double dy = (double) other.y - y;
            return Math.sqrt(dx * dx + dy * dy);
        }
    }

    boolean isOpen(int x, int y);

    /** Whether the straight line between two cells keeps to open ones, and does not graze a blocked one's corner. */
    default boolean isClear(Cell from, Cell to) {
        return new CellLine(from, to).isClear(this);
    }

    /**
     * The corners of a short path, both ends included, with a {@linkplain #isClear clear} line from each to the next.
     * Time and memory grow with the area searched, so this is for paths of up to a few hundred cells.
     *
     * @param margin how far the path may stray from the rectangle that the two ends span
     */
    default Optional<List<Cell>> path(Cell from, Cell to, int margin) {
        if (isClear(from, to)) {
            return Optional.of(List.of(from, to));
        }
        return new CellSearch(this, List.of(from, to), margin)
                .find(from, to)
                .map(steps -> Straightener.straighten(this, steps));
    }
}
