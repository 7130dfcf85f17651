package cairn.mapfile.internal.schema;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;

/** Turns the coordinates of one frame into those of a segment. */
public record Shift(SegmentId into, int dx, int dy) {
    /** The shift that takes this coordinate of the frame to that one of a segment. */
    public static Shift taking(int x, int y, SegmentGrid to) {
        return new Shift(to.segment(), to.x() - x, to.y() - y);
    }

    public SegmentGrid apply(int x, int y) {
        return new SegmentGrid(into, x + dx, y + dy);
    }

    public SegmentGrid apply(SegmentGrid grid) {
        return apply(grid.x(), grid.y());
    }
}
