package cairn.mapfile;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;

/**
 * What the index knows of a stored grid, without reading it.
 *
 * @param time when it was last seen, in milliseconds since 1970; 0 if that is unknown
 * @param fingerprint a checksum of its content
 * @param revision the commit that last saw or imported it
 * @param arrived when this content came to this map, by play or by import
 * @param played whether one of this map's own characters has ever seen it
 */
public record GridEntry(
        GridId id, SegmentGrid at, long time, long fingerprint, long revision, long arrived, boolean played) {}
