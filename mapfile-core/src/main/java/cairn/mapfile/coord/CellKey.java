package cairn.mapfile.coord;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A square of 2<sup>level</sup> grids a side in a segment's quadtree. Level 0 is one grid.
 *
 * @param x the column of its north-west grid, a multiple of {@link #size()}
 * @param y the row of that grid, likewise
 */
public record CellKey(SegmentId segment, int level, int x, int y) {
    public static final int MAX_LEVEL = 16;

    public CellKey {
        checkArgument(level >= 0 && level <= MAX_LEVEL, "level %s is not from 0 to %s", level, MAX_LEVEL);
        checkArgument(((x | y) & ((1 << level) - 1)) == 0, "a cell's corner must be a multiple of its size");
    }

    public static CellKey containing(SegmentGrid grid, int level) {
        return new CellKey(grid.segment(), level, grid.x() >> level << level, grid.y() >> level << level);
    }

    /** Grids along one side. */
    public int size() {
        return 1 << level;
    }

    /** The north-west grid. */
    public SegmentGrid corner() {
        return new SegmentGrid(segment, x, y);
    }

    public CellKey parent() {
        return containing(corner(), level + 1);
    }

    /** North-west, north-east, south-west, south-east. */
    public List<CellKey> children() {
        int half = size() / 2;
        return List.of(
                new CellKey(segment, level - 1, x, y),
                new CellKey(segment, level - 1, x + half, y),
                new CellKey(segment, level - 1, x, y + half),
                new CellKey(segment, level - 1, x + half, y + half));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CellKey that
                && x == that.x
                && y == that.y
                && level == that.level
                && segment.equals(that.segment);
    }

    /** A record's own hash would put the cells of a large map in few buckets. */
    @Override
    public int hashCode() {
        return ((segment.hashCode() * 31 + level) * 0x9e3779b1 + (x >> level)) * 0x9e3779b1 + (y >> level);
    }
}
