package cairn.session.internal.planning;

import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.session.scene.Position;
import java.util.Optional;

/**
 * Where a walk should end.
 *
 * @param segment the segment that {@code at} is in; empty if it is in the session's own frame, for want of a map
 * @param slot the walker's place in a group that has this destination: 0 is the point itself, and the others stand round it
 */
public record Destination(Optional<SegmentId> segment, Position at, int slot) {
    public static Destination of(SegmentTile tile) {
        return new Destination(Optional.of(tile.segment()), Position.centreOf(tile.x(), tile.y()), 0);
    }

    public Destination withSlot(int newSlot) {
        return new Destination(segment, at, newSlot);
    }

    public Optional<SegmentTile> tile() {
        return segment.map(id -> new SegmentTile(id, at.tileX(), at.tileY()));
    }
}
