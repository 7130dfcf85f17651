package cairn.session.internal.planning;

import cairn.mapfile.route.TravelMode;
import cairn.session.internal.sight.Doorway;
import cairn.session.scene.Position;
import java.util.List;
import java.util.Optional;

/**
 * All that the planner needs, copied so that it can work off the tick thread. Positions are in the session's frame.
 *
 * @param from where the step begins
 * @param orAsFarAs a moving character may be anywhere between {@code from} and this point when the click arrives
 * @param leg the last plan's, or empty to have a route planned
 */
public record StepRequest(
        Position from,
        Position orAsFarAs,
        Destination goal,
        Optional<RouteLeg> leg,
        TravelMode mode,
        KnownGround ground,
        List<Blocker> blockers,
        List<Doorway> doors) {}
