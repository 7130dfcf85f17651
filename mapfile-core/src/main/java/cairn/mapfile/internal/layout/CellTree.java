package cairn.mapfile.internal.layout;

import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Segment;
import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.GridBounds;
import cairn.mapfile.coord.SegmentGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Walks down a segment's quadtree, so that a question about a small part of it reads a small part of the index. */
public final class CellTree {
    private CellTree() {}

    /** The cells of the lowest level at which a few cover the segment. Some may be empty. */
    public static List<CellKey> roots(Segment segment) {
        GridBounds bounds = segment.bounds();
        int side = Math.max(bounds.width(), bounds.height());
        int level = Math.min(CellKey.MAX_LEVEL, Integer.SIZE - Integer.numberOfLeadingZeros(side - 1));
        return segment.cells(level);
    }

    /** Up to {@code limit} explored grids. The test sees each cell on the way down, and prunes those that fail it. */
    public static List<SegmentGrid> find(MapSnapshot map, Segment segment, Predicate<CellKey> test, int limit) {
        List<SegmentGrid> found = new ArrayList<>();
        Predicate<CellKey> explored = test.and(cell -> map.fingerprint(cell).isPresent());
        roots(segment).forEach(root -> collect(root, explored, limit, found));
        return found;
    }

    private static void collect(CellKey cell, Predicate<CellKey> test, int limit, List<SegmentGrid> found) {
        if (found.size() >= limit || !test.test(cell)) {
            return;
        }
        if (cell.level() == 0) {
            found.add(cell.corner());
        } else {
            cell.children().forEach(child -> collect(child, test, limit, found));
        }
    }

    /** Grids spread over the segment: all of them, or from {@code count} to about four times as many. */
    public static List<SegmentGrid> sample(Segment segment, Predicate<CellKey> hasGround, int count) {
        List<CellKey> cells = roots(segment).stream().filter(hasGround).toList();
        while (!cells.isEmpty() && cells.size() < count && cells.get(0).level() > 0) {
            cells = cells.stream()
                    .flatMap(cell -> cell.children().stream())
                    .filter(hasGround)
                    .toList();
        }
        List<SegmentGrid> grids = new ArrayList<>();
        cells.forEach(cell -> collect(cell, hasGround, grids.size() + 1, grids));
        return grids;
    }
}
