package cairn.testkit.server;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.session.protocol.SessionPoint;

/** A position in one of the world's areas, in the wire's unit of 1024 to a tile. */
record Spot(SegmentId area, long x, long y) {
    static Spot centreOf(SegmentTile tile) {
        long half = SessionPoint.PER_TILE / 2;
        return new Spot(
                tile.segment(),
                (long) tile.x() * SessionPoint.PER_TILE + half,
                (long) tile.y() * SessionPoint.PER_TILE + half);
    }

    SegmentTile tile() {
        return new SegmentTile(
                area, (int) Math.floorDiv(x, SessionPoint.PER_TILE), (int) Math.floorDiv(y, SessionPoint.PER_TILE));
    }

    SegmentGrid grid() {
        return tile().grid();
    }

    double tilesTo(Spot other) {
        double dx = (double) (other.x - x);
        double dy = (double) (other.y - y);
        return Math.sqrt(dx * dx + dy * dy) / SessionPoint.PER_TILE;
    }

    Spot towards(Spot other, double share) {
        return new Spot(
                area, x + Math.round((double) (other.x - x) * share), y + Math.round((double) (other.y - y) * share));
    }
}
