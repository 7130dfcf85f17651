package cairn.mapfile;

import cairn.mapfile.coord.SegmentGrid;

/** Coordinates in two segments that a source showed to be the same place, where its import did not join them. */
public record Link(SegmentGrid one, SegmentGrid other) {
    public Link reversed() {
        return new Link(/* one= */ other, /* other= */ one);
    }

    /** From the older segment's origin, so that links which say the same are equal. */
    Link normalised() {
        if (one.segment().value() > other.segment().value()) {
            return reversed().normalised();
        }
        return new Link(one.plus(-one.x(), -one.y()), other.plus(-one.x(), -one.y()));
    }
}
