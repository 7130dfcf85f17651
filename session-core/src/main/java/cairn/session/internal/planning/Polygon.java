package cairn.session.internal.planning;

import cairn.session.scene.Position;
import java.util.List;
import java.util.stream.Stream;

/** One polygon of a footprint, turned and placed. It need not be convex. */
final class Polygon {
    private final List<Position> corners;
    private final TileBox bounds;

    private Polygon(List<Position> corners) {
        this.corners = corners;
        this.bounds = TileBox.around(corners);
    }

    static Stream<Polygon> of(Blocker blocker) {
        return blocker.footprint().polygons().stream()
                .map(corners -> new Polygon(corners.stream()
                        .map(corner -> new Position(corner.x(), corner.y())
                                .rotated(blocker.facing())
                                .plus(blocker.at()))
                        .toList()));
    }

    TileBox bounds() {
        return bounds;
    }

    /** Zero for a point inside. */
    double distanceTo(Position point) {
        double nearest = Double.POSITIVE_INFINITY;
        boolean inside = false;
        Position previous = corners.get(corners.size() - 1);
        for (Position corner : corners) {
            nearest = Math.min(nearest, distanceToLine(point, previous, corner));
            // The even-odd rule, with a ray that goes east from the point.
            inside ^= (corner.y() > point.y()) != (previous.y() > point.y())
                    && (side(previous, corner, point) > 0) == (corner.y() > previous.y());
            previous = corner;
        }
        return inside ? 0 : nearest;
    }

    /** How near a straight walk comes: zero if it touches. */
    double distanceTo(Position from, Position to) {
        double nearest = Math.min(distanceTo(from), distanceTo(to));
        Position previous = corners.get(corners.size() - 1);
        for (Position corner : corners) {
            if (side(from, to, previous) * side(from, to, corner) < 0
                    && side(previous, corner, from) * side(previous, corner, to) < 0) {
                return 0;
            }
            nearest = Math.min(nearest, distanceToLine(corner, from, to));
            previous = corner;
        }
        return nearest;
    }

    private static double distanceToLine(Position point, Position from, Position to) {
        double length = from.distanceTo(to);
        double along = (point.x() - from.x()) * (to.x() - from.x()) + (point.y() - from.y()) * (to.y() - from.y());
        return point.distanceTo(along <= 0 ? from : from.towards(to, along / length));
    }

    /** Positive on one side of the line, and negative on the other. */
    private static double side(Position from, Position to, Position point) {
        return (to.x() - from.x()) * (point.y() - from.y()) - (to.y() - from.y()) * (point.x() - from.x());
    }
}
