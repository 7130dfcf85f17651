package cairn.session.internal.planning;

import cairn.session.scene.Position;
import java.util.List;

/** A rectangle along the axes, in tiles. */
record Box(double left, double top, double right, double bottom) {
    static Box around(List<Position> points) {
        Box box = between(points.get(0), points.get(0));
        for (Position point : points) {
            box = new Box(
                    Math.min(box.left, point.x()),
                    Math.min(box.top, point.y()),
                    Math.max(box.right, point.x()),
                    Math.max(box.bottom, point.y()));
        }
        return box;
    }

    static Box between(Position first, Position second) {
        return new Box(
                Math.min(first.x(), second.x()),
                Math.min(first.y(), second.y()),
                Math.max(first.x(), second.x()),
                Math.max(first.y(), second.y()));
    }

    Box grown(double margin) {
        return new Box(left - margin, top - margin, right + margin, bottom + margin);
    }

    boolean overlaps(Box other) {
        return left <= other.right && other.left <= right && top <= other.bottom && other.top <= bottom;
    }
}
