package cairn.session.internal.planning;

import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.route.Obstacle;
import cairn.session.scene.Position;
import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Optional;

/**
 * What is left of a route, as far as its first entrance. The walker does not keep to the line: it heads for an
 * <em>aim</em> that moves along it, and only ever forwards, so going round an object cannot undo progress.
 *
 * @param ahead the aim and then the corners after it, in the session's frame
 * @param beyond the route's waypoints from the far side of the entrance; empty if this leg ends at the goal
 * @param length of the whole route when it was planned, in tiles
 * @param avoiding what blocked the route before this one, if anything did
 */
public record RouteLeg(List<Position> ahead, List<SegmentTile> beyond, double length, Optional<Obstacle> avoiding) {
    private static final double AIM_STEP = 4;

    Position aim() {
        return ahead.get(0);
    }

    boolean aimsAtEnd() {
        return ahead.size() == 1;
    }

    /** With the aim moved on until it is this far from the walker, or at the leg's end. */
    RouteLeg advanced(Position walker, double distance) {
        Position aim = aim();
        int next = 1;
        while (next < ahead.size() && aim.distanceTo(walker) < distance) {
            aim = aim.towards(ahead.get(next), AIM_STEP);
            next += aim.equals(ahead.get(next)) ? 1 : 0;
        }
        List<Position> rest = ImmutableList.<Position>builder()
                .add(aim)
                .addAll(ahead.subList(next, ahead.size()))
                .build();
        return new RouteLeg(rest, beyond, length, avoiding);
    }

    /** What blocks the next so many tiles, now that more ground has arrived. */
    Optional<Obstacle> obstacleWithin(double tiles, WalkableArea area) {
        for (int i = 1; i < ahead.size() && tiles > 0; i++) {
            Position from = ahead.get(i - 1);
            Optional<Obstacle> obstacle = area.firstObstacle(from, from.towards(ahead.get(i), tiles));
            if (obstacle.isPresent()) {
                return obstacle;
            }
            tiles -= from.distanceTo(ahead.get(i));
        }
        return Optional.empty();
    }
}
