package cairn.mapfile.route;

import cairn.mapfile.fault.MapException;
import java.util.Optional;

/**
 * The verdict that the map knows no way.
 *
 * @param obstacle what blocks the start or the goal, or else what lies between them where they come closest; empty if
 *     they are in segments that no known entrance connects
 * @param reason fit to show a user, such as "the goal lies across deep water"
 */
public record NoRoute(Optional<Obstacle> obstacle, String reason) implements RouteResult {
    @Override
    public Route orElseThrow() {
        throw new MapException("there is no route: " + reason);
    }
}
