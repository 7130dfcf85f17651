package cairn.mapfile.marker;

import cairn.mapfile.coord.SegmentTile;

/** A marker with the tile that its place resolves to in one snapshot. */
public record LocatedMarker(Marker marker, SegmentTile tile) {}
