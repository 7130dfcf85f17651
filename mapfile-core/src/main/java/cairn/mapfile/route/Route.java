package cairn.mapfile.route;

import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.note.Entrance;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A way from one tile to another.
 *
 * @param waypoints from the start to the goal. One can walk straight from the centre of each to that of the next, unless
 *     the next is reached through an entrance
 */
public record Route(List<Waypoint> waypoints) implements RouteResult {
    /** A tile on the way. If it is reached through an entrance, the waypoint before it is the near side. */
    public record Waypoint(SegmentTile tile, Optional<Entrance> entrance) {
        public boolean throughEntrance() {
            return entrance.isPresent();
        }
    }

    public Route {
        waypoints = List.copyOf(waypoints);
    }

    /** The route cut at its entrances: for each part, its waypoints' tiles, which are all in one segment. */
    public List<List<SegmentTile>> walks() {
        List<List<SegmentTile>> walks = new ArrayList<>();
        for (Waypoint waypoint : waypoints) {
            if (walks.isEmpty() || waypoint.throughEntrance()) {
                walks.add(new ArrayList<>());
            }
            walks.get(walks.size() - 1).add(waypoint.tile);
        }
        return walks;
    }

    /** In tiles. An entrance has no length. */
    public double length() {
        return walks().stream().mapToDouble(Route::lengthOf).sum();
    }

    /** The longest of the {@link #walks}. */
    public List<SegmentTile> longestWalk() {
        return Collections.max(walks(), Comparator.comparingDouble(Route::lengthOf));
    }

    private static double lengthOf(List<SegmentTile> walk) {
        return IntStream.range(1, walk.size())
                .mapToDouble(i -> walk.get(i - 1).distanceTo(walk.get(i)))
                .sum();
    }

    @Override
    public Route orElseThrow() {
        return this;
    }
}
