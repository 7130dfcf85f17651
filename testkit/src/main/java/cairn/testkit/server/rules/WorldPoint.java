package cairn.testkit.server.rules;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.coord.Tiles;
import cairn.session.protocol.SessionPoint;
import cairn.testkit.world.Scenery;

/** A position in one of the world's areas, in the wire's unit of 1024 to a tile. */
public record WorldPoint(SegmentId area, long x, long y) {
    private static final double PER_UNIT = (double) SessionPoint.PER_TILE / Tiles.WORLD_UNITS;

    /** An offset in an object's own frame, in world units. */
    record Local(double x, double y) {}

    static WorldPoint of(Scenery scenery) {
        Scenery.Pose pose = scenery.pose();
        return centreOf(scenery.at())
                .plus(new Local(pose.east() * Tiles.WORLD_UNITS, pose.south() * Tiles.WORLD_UNITS), 0);
    }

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

    /** This point in the frame of an object that stands at {@code origin}. */
    Local seenFrom(WorldPoint origin, double facing) {
        double dx = (double) (x - origin.x) / PER_UNIT;
        double dy = (double) (y - origin.y) / PER_UNIT;
        double cos = StrictMath.cos(facing);
        double sin = StrictMath.sin(facing);
        return new Local(dx * cos + dy * sin, dy * cos - dx * sin);
    }

    /** The point at an offset in the frame of an object that stands here. */
    WorldPoint plus(Local offset, double facing) {
        double cos = StrictMath.cos(facing);
        double sin = StrictMath.sin(facing);
        return new WorldPoint(
                area,
                x + Math.round((offset.x * cos - offset.y * sin) * PER_UNIT),
                y + Math.round((offset.x * sin + offset.y * cos) * PER_UNIT));
    }

    public WorldPoint towards(WorldPoint other, double share) {
        return new WorldPoint(
                area, x + Math.round((double) (other.x - x) * share), y + Math.round((double) (other.y - y) * share));
    }
}
