package cairn.testkit.server.rules;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.session.protocol.SessionPoint;

/** A position in one of the world's areas, in the wire's unit of 1024 to a tile. */
public record WorldPoint(SegmentId area, long x, long y) {
    public static WorldPoint centreOf(SegmentTile tile) {
        long half = SessionPoint.PER_TILE / 2;
        return new WorldPoint(
                tile.segment(),
                (long) tile.x() * SessionPoint.PER_TILE + half,
                (long) tile.y() * SessionPoint.PER_TILE + half);
    }

    public SegmentTile tile() {
        return new SegmentTile(
                area, (int) Math.floorDiv(x, SessionPoint.PER_TILE), (int) Math.floorDiv(y, SessionPoint.PER_TILE));
    }

    public SegmentGrid grid() {
        return tile().grid();
    }

    public double tilesTo(WorldPoint other) {
        double dx = (double) (other.x - x);
        double dy = (double) (other.y - y);
        return Math.sqrt(dx * dx + dy * dy) / SessionPoint.PER_TILE;
    }

    public WorldPoint towards(WorldPoint other, double share) {
        return new WorldPoint(
                area, x + Math.round((double) (other.x - x) * share), y + Math.round((double) (other.y - y) * share));
    }
}
