package cairn.mapfile.coord;

import java.util.List;
import java.util.stream.IntStream;

/** A grid in a segment's frame. A join can move it: keep a {@link Place}, or have a snapshot forward it. */
public record SegmentGrid(SegmentId segment, int x, int y) {
    /** No grid is stored farther than this from its segment's origin, so every tile coordinate fits an int. */
    public static final int LIMIT = 10_000_000;

    public static boolean inRange(long x, long y) {
        return Math.abs(x) <= LIMIT && Math.abs(y) <= LIMIT;
    }

    public SegmentGrid plus(int dx, int dy) {
        return new SegmentGrid(segment, x + dx, y + dy);
    }

    /** The north-west tile. */
    public SegmentTile corner() {
        return new SegmentTile(segment, x * Tiles.PER_GRID, y * Tiles.PER_GRID);
    }

    /** The three by three grids that have this one in the middle, row by row. */
    public List<SegmentGrid> neighbourhood() {
        return IntStream.range(0, 9).mapToObj(i -> plus(i % 3 - 1, i / 3 - 1)).toList();
    }
}
