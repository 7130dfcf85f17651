package cairn.session.internal.planning;

import cairn.session.internal.sight.Doorway;
import cairn.session.scene.Position;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** What a walker should do next. */
public sealed interface StepPlan {
    /** Two points this near, in tiles, are the same place to a walker. */
    double SAME_PLACE = 0.125;

    /**
     * Walk straight to a point.
     *
     * @param safeOnTheMove whether it may be sent before the character has come to a stand
     * @param path the way to the leg's aim, for showing
     */
    record Walk(Position to, boolean safeOnTheMove, List<Position> path, Optional<RouteLeg> leg) implements StepPlan {}

    /** Click a door, which is within reach. */
    record Enter(Doorway door, RouteLeg leg) implements StepPlan {}

    record Arrive() implements StepPlan {}

    /**
     * There is no step to take now.
     *
     * @param reason for the player, if it stays so
     * @param patience how long it is worth asking again
     * @param interval the least time before asking again
     */
    record Blocked(String reason, Duration patience, Duration interval) implements StepPlan {
        public Blocked(String reason, Duration patience) {
            this(reason, patience, Duration.ZERO);
        }
    }
}
