package cairn.mapfile.internal.schema;

import cairn.mapfile.coord.SegmentGrid;

/** Where a grid was put, and by which commit. Joins never rewrite it: they leave a {@link Shift} to follow. */
public record Location(SegmentGrid at, long revision) {}
