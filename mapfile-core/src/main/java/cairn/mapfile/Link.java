package cairn.mapfile;

import cairn.mapfile.coord.SegmentGrid;

/**
 * Coordinates in two segments that a source showed to be the same place, where its import did not join them. The source's
 * new ground went to one of the two, though some of it may border the other.
 */
public record Link(SegmentGrid one, SegmentGrid other) {}
