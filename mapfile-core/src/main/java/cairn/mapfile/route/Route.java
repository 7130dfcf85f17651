package cairn.mapfile.route;

import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.note.Entrance;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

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
        double length = 0;
        for (int i = 1; i < waypoints.size(); i++) {
            SegmentTile from = waypoints.get(i - 1).tile;
            Waypoint to = waypoints.get(i);
            length += to.throughEntrance() ? 0 : from.distanceTo(to.tile);
        }
        return length;
    }

    @Override
    public Route orElseThrow() {
        return this;
    }
}
