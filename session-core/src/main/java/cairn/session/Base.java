package cairn.session;

import cairn.mapfile.MapFile;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.coord.SessionTile;

/**
 * Where a session's frame lies in a map. A base that exists is proved, and is good for this tick only.
 *
 * @param origin where the session's grid (0, 0) is
 */
public record Base(MapFile map, SegmentGrid origin) {
    public SegmentTile place(SessionTile tile) {
        return origin.corner().plus(tile.x(), tile.y());
    }
}
