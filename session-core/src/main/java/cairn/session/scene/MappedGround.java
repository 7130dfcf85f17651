package cairn.session.scene;

import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.SegmentId;

/** The remembered ground that a scene is laid out on. */
public record MappedGround(MapSnapshot snapshot, SegmentId segment) {}
