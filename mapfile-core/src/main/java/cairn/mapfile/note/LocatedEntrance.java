package cairn.mapfile.note;

import cairn.mapfile.coord.SegmentTile;

/** An entrance with the tiles that its ends resolve to in one snapshot. Either may be unexplored. */
public record LocatedEntrance(Entrance entrance, SegmentTile from, SegmentTile to) {}
