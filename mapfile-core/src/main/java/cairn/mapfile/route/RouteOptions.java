package cairn.mapfile.route;

import static com.google.common.base.Preconditions.checkArgument;

/**
 * What a route may do.
 *
 * @param acrossUnexplored whether unexplored ground counts as open, for a traveller who plans again on seeing it
 * @param reach if the start or the goal is a blocked tile, the nearest open one within so many tiles stands in for it
 */
public record RouteOptions(TravelMode mode, boolean acrossUnexplored, int reach) {
    public static final int MAX_REACH = 100;
    public static final RouteOptions ON_FOOT = new RouteOptions(TravelMode.FOOT, false, 0);
    public static final RouteOptions BY_BOAT = new RouteOptions(TravelMode.BOAT, false, 0);

    public RouteOptions {
        checkArgument(reach >= 0 && reach <= MAX_REACH, "a reach of %s is not from 0 to %s", reach, MAX_REACH);
    }

    public RouteOptions withAcrossUnexplored(boolean allowed) {
        return new RouteOptions(mode, allowed, reach);
    }

    public RouteOptions withReach(int tiles) {
        return new RouteOptions(mode, acrossUnexplored, tiles);
    }
}
