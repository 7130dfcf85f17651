package cairn.session;

import cairn.mapfile.coord.SegmentTile;
import com.google.common.base.Ascii;
import java.util.List;
import java.util.Optional;

/**
 * How a member's latest walk order stands.
 *
 * @param goal where it ends; empty with no order, or with no map to name the place in
 * @param route the tiles that it has yet to walk through, waypoints included. Two neighbours in different segments are
 *     the two sides of an entrance
 * @param leader the account that it follows. A follower that has caught up has arrived, and walks again when the leader does
 * @param reason why it stopped, for the player; otherwise empty
 */
public record Order(
        State state, Optional<SegmentTile> goal, List<SegmentTile> route, Optional<String> leader, String reason) {
    /** Each prints as its word in lower case. */
    public enum State {
        NONE,
        WALKING,
        ARRIVED,
        STOPPED;

        @Override
        public String toString() {
            return Ascii.toLowerCase(name());
        }
    }

    public Order {
        route = List.copyOf(route);
    }

    /** Such as "walking", "following alt2" or "stopped: the goal lies across deep water". */
    @Override
    public String toString() {
        return leader.map(account -> "following " + account)
                .orElse(reason.isEmpty() ? state.toString() : state + ": " + reason);
    }
}
