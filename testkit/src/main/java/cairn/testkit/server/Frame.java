package cairn.testkit.server;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SessionGrid;
import cairn.session.protocol.SessionPoint;

/** One session's coordinates, which call the world's grid {@code origin} (0, 0). */
record Frame(SegmentGrid origin) {
    SessionPoint toSession(Spot spot) {
        return new SessionPoint((int) (spot.x() - left()), (int) (spot.y() - top()));
    }

    SessionGrid toSession(SegmentGrid grid) {
        return new SessionGrid(grid.x() - origin.x(), grid.y() - origin.y());
    }

    SessionGrid gridOf(Spot spot) {
        return toSession(spot).grid();
    }

    Spot toWorld(SessionPoint point) {
        return new Spot(origin.segment(), left() + point.x(), top() + point.y());
    }

    SegmentGrid toWorld(SessionGrid grid) {
        return origin.plus(grid.x(), grid.y());
    }

    private long left() {
        return (long) origin.x() * SessionPoint.PER_GRID;
    }

    private long top() {
        return (long) origin.y() * SessionPoint.PER_GRID;
    }
}
