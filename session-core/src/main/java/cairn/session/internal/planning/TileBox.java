package cairn.session.internal.planning;

import cairn.session.scene.Position;
import java.util.List;

/** A rectangle along the axes, in tiles. */
record TileBox(double left, double top, double right, double bottom) {
    static TileBox around(List<Position> points) {
        TileBox box = between(points.get(0), points.get(0));
        for (Position point : points) {
            box = new TileBox(
                    Math.min(box.left, point.x()),
                    Math.min(box.top, point.y()),
                    Math.max(box.right, point.x()),
                    Math.max(box.bottom, point.y()));
        }
        return box;
    }

    static TileBox between(Position first, Position second) {
        return new TileBox(
                Math.min(first.x(), second.x()),
                Math.min(first.y(), second.y()),
                Math.max(first.x(), second.x()),
                Math.max(first.y(), second.y()));
    }

    TileBox grown(double margin) {
        return new TileBox(left - margin, top - margin, right + margin, bottom + margin);
    }

    boolean overlaps(TileBox other) {
        return left <= other.right && other.left <= right && top <= other.bottom && other.top <= bottom;
    }
}
