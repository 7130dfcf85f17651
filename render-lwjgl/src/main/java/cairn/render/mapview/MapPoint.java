package cairn.render.mapview;

import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.session.scene.Position;

/** A point on a segment's ground, in tiles and parts of a tile. */
public record MapPoint(SegmentId segment, double x, double y) {
    public static MapPoint centreOf(SegmentTile tile) {
        return new MapPoint(tile.segment(), tile.x() + 0.5, tile.y() + 0.5);
    }

    public static MapPoint of(SegmentId segment, Position position) {
        return new MapPoint(segment, position.x(), position.y());
    }

    /** The same point in a scene that is laid out in its segment. */
    public Position position() {
        return new Position(x, y);
    }

    public double distanceTo(MapPoint other) {
        return position().distanceTo(other.position());
    }

    public SegmentTile tile() {
        return new SegmentTile(segment, (int) Math.floor(x), (int) Math.floor(y));
    }
}
