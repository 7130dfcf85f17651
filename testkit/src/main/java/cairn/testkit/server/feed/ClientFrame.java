package cairn.testkit.server.feed;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SessionGrid;
import cairn.session.protocol.SessionPoint;
import cairn.testkit.server.rules.WorldPoint;

/** One session's coordinates, which call the world's grid {@code origin} (0, 0). */
public record ClientFrame(SegmentGrid origin) {
    public SessionPoint toSession(WorldPoint spot) {
        return new SessionPoint((int) (spot.x() - left()), (int) (spot.y() - top()));
    }

    public SessionGrid toSession(SegmentGrid grid) {
        return new SessionGrid(grid.x() - origin.x(), grid.y() - origin.y());
    }

    public SessionGrid gridOf(WorldPoint spot) {
        return toSession(spot).grid();
    }

    public WorldPoint toWorld(SessionPoint point) {
        return new WorldPoint(origin.segment(), left() + point.x(), top() + point.y());
    }

    public SegmentGrid toWorld(SessionGrid grid) {
        return origin.plus(grid.x(), grid.y());
    }

    private long left() {
        return (long) origin.x() * SessionPoint.PER_GRID;
    }

    private long top() {
        return (long) origin.y() * SessionPoint.PER_GRID;
    }
}
