package cairn.session.scene;

import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.SegmentId;

/** The remembered ground that a scene is laid out on. */
public record MappedGround(MapSnapshot snapshot, SegmentId segment) {
    /** Whether both give the same ground the same coordinates. */
    public boolean isSameSegmentAs(MappedGround other) {
        return segment.equals(other.segment) && snapshot.isOfSameMapAs(other.snapshot);
    }
}
