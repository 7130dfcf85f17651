package cairn.mapfile;

import cairn.mapfile.coord.SegmentGrid;

/** Coordinates in two segments that are known to be one place, though an import or an undo left them apart. */
public record SegmentLink(SegmentGrid one, SegmentGrid other) {
    public SegmentLink reversed() {
        return new SegmentLink(/* one= */ other, /* other= */ one);
    }

    /** The same link stated from the older segment's origin, so that equivalent links are equal. */
    public SegmentLink normalised() {
        if (one.segment().value() > other.segment().value()) {
            return reversed().normalised();
        }
        return new SegmentLink(one.plus(-one.x(), -one.y()), other.plus(-one.x(), -one.y()));
    }
}
