package cairn.mapfile.route;

import static com.google.common.base.Preconditions.checkArgument;

import cairn.mapfile.coord.SegmentGrid;
import java.util.Set;

/**
 * What a route may do.
 *
 * @param acrossUnexplored whether unexplored ground counts as open, for a traveller who plans again on seeing it
 * @param reach if the start or the goal is a blocked tile, the nearest open one within so many tiles stands in for it
 * @param avoided unexplored grids that count as blocked all the same, such as those found to lie off the edge of the world
 */
public record RouteOptions(TravelMode mode, boolean acrossUnexplored, int reach, Set<SegmentGrid> avoided) {
    public static final int MAX_REACH = 100;
    public static final RouteOptions ON_FOOT = new RouteOptions(TravelMode.FOOT, false, 0, Set.of());
    public static final RouteOptions BY_BOAT = new RouteOptions(TravelMode.BOAT, false, 0, Set.of());

    public RouteOptions {
        checkArgument(reach >= 0 && reach <= MAX_REACH, "a reach of %s is not from 0 to %s", reach, MAX_REACH);
        avoided = Set.copyOf(avoided);
    }

    public RouteOptions withAcrossUnexplored(boolean allowed) {
        return new RouteOptions(mode, allowed, reach, avoided);
    }

    public RouteOptions withReach(int tiles) {
        return new RouteOptions(mode, acrossUnexplored, tiles, avoided);
    }

    public RouteOptions avoiding(Set<SegmentGrid> unexplored) {
        return new RouteOptions(mode, acrossUnexplored, reach, unexplored);
    }
}
