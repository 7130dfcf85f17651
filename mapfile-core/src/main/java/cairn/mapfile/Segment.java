package cairn.mapfile;

import cairn.mapfile.coord.GridBounds;
import cairn.mapfile.coord.SegmentId;

/** A connected patch of explored ground: the surface, a cave level, a house. */
public record Segment(SegmentId id, int gridCount, GridBounds bounds) {}
