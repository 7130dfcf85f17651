package cairn.session.internal.travel;

import static cairn.session.internal.planning.StepPlan.SAME_PLACE;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import cairn.mapfile.LiveGrid;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.route.TravelMode;
import cairn.session.internal.planning.Destination;
import cairn.session.internal.planning.KnownGround;
import cairn.session.internal.planning.RouteLeg;
import cairn.session.internal.planning.StepPlan;
import cairn.session.internal.planning.StepRequest;
import cairn.session.internal.recording.BaseTracker;
import cairn.session.internal.sight.Doorway;
import cairn.session.protocol.Click;
import cairn.session.scene.Position;
import com.google.common.collect.Comparators;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.primitives.Longs;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Walks a character towards a goal within one frame, a step at a time. The server walks a straight line from wherever
 * the character is when a click arrives, so a step is sent on the move only if it is clear from anywhere on the present
 * walk, and otherwise once the character stands.
 */
final class StepFollower {
    /** In tiles. The next step is planned when the present one has this far to go. */
    private static final double PLAN_AHEAD = 4;

    private static final int MAX_CLICKS_IGNORED = 3;
    private static final int MAX_BUMPS_IN_A_ROW = 25;

    private static final long FIRST_RETRY = MILLISECONDS.toNanos(50);
    private static final long LONGEST_RETRY = SECONDS.toNanos(1);

    private record Step(Position from, Position to) {}

    private record Planning(Position from, Destination goal, CompletableFuture<StepPlan> result) {}

    private final ClickSender clicks;
    private final Function<StepRequest, CompletableFuture<StepPlan>> planner;
    private final BlockerMemory memory = new BlockerMemory();
    private final Set<SessionGrid> missingGrids = new HashSet<>();
    private Optional<RouteLeg> leg = Optional.empty();
    private @Nullable Destination legGoal;
    private List<Position> path = List.of();
    private @Nullable Step step;
    private @Nullable Planning planning;
    /** By reason, since the last step that was taken. */
    private final Map<String, Long> blockedSince = new HashMap<>();

    private long retryAt;
    private int clicksIgnored;
    private int bumpsInARow;

    StepFollower(ClickSender clicks, Function<StepRequest, CompletableFuture<StepPlan>> planner, long now) {
        this.clicks = clicks;
        this.planner = planner;
        this.retryAt = now;
    }

    /**
     * Returns what was done, if anything: a step that was sent, or the plan that ends the walk in this frame.
     *
     * @param patience the least time for which to keep trying when there is no way
     */
    Optional<StepPlan> tick(Destination goal, Position here, Duration patience, long now) {
        boolean standing = clicks.isStanding(now);
        if (standing && step != null) {
            endStep(step, here);
        }
        if (clicksIgnored >= MAX_CLICKS_IGNORED || bumpsInARow >= MAX_BUMPS_IN_A_ROW) {
            String motionless = clicks.mode() == TravelMode.BOAT
                    ? "the boat does not move: somebody else may be steering"
                    : "the character does not move";
            String reason = clicksIgnored >= MAX_CLICKS_IGNORED ? motionless : "something unseen is in the way";
            return Optional.of(new StepPlan.Blocked(reason, Duration.ZERO));
        }
        if (planning == null) {
            startPlanning(goal, here, standing, now);
        }
        if (planning == null || !planning.result.isDone()) {
            return Optional.empty();
        }
        return standing ? actStanding(planning, goal, here, patience, now) : actMoving(planning, here, now);
    }

    /** The points left in this frame. */
    List<Position> route() {
        List<Position> afterAim =
                leg.map(left -> left.ahead().subList(1, left.ahead().size())).orElse(List.of());
        return ImmutableList.copyOf(Iterables.concat(path, afterAim));
    }

    List<SegmentTile> routeBeyondEntrance() {
        return leg.map(RouteLeg::beyond).orElse(List.of());
    }

    /** A step that ended short of its point was ignored, or met an object that is not known. */
    private void endStep(Step ended, Position here) {
        step = null;
        boolean hasMoved = here.distanceTo(ended.from) > SAME_PLACE;
        if (here.distanceTo(ended.to) <= SAME_PLACE) {
            clicksIgnored = 0;
            bumpsInARow = ended.from.distanceTo(ended.to) > PLAN_AHEAD ? 0 : bumpsInARow;
            return;
        }
        clicksIgnored = hasMoved ? 0 : clicksIgnored + 1;
        // A passenger stops wherever the helmsman does, which says nothing of obstacles.
        boolean isOnTheLine =
                ended.from.distanceTo(here) + here.distanceTo(ended.to) < ended.from.distanceTo(ended.to) + 0.5;
        if (isOnTheLine) {
            bumpsInARow++;
            memory.noteBump(here, ended.to);
        }
    }

    private void startPlanning(Destination goal, Position here, boolean standing, long now) {
        if (now - retryAt < 0) {
            return;
        }
        if (step == null) {
            request(goal, here, standing ? here : clicks.farthestDrift(here), now);
        } else if (here.distanceTo(step.to) <= PLAN_AHEAD && clicks.isWalkingTo(step.to, here)) {
            request(goal, step.to, here, now);
        }
    }

    private void request(Destination goal, Position from, Position orAsFarAs, long now) {
        BaseTracker tracker = clicks.tracker();
        List<LiveGrid> live = tracker.ground().confirmed();
        missingGrids.addAll(tracker.ground().neverSent(now));
        if (missingGrids.removeAll(Lists.transform(live, LiveGrid::at))) {
            leg = Optional.empty(); // It may go round a grid that was only slow.
        }
        Optional<KnownGround.OnMap> map = tracker.base()
                .flatMap(base -> tracker.snapshot().map(snapshot -> new KnownGround.OnMap(snapshot, base.origin())));
        var request = new StepRequest(
                from,
                orAsFarAs,
                goal,
                leg.filter(unused -> goal.equals(legGoal)),
                clicks.mode(),
                new KnownGround(live, Set.copyOf(missingGrids), map),
                memory.update(clicks.visible(), from),
                Doorway.allIn(clicks.visible()));
        planning = new Planning(from, goal, planner.apply(request));
    }

    private Optional<StepPlan> actMoving(Planning planned, Position here, long now) {
        if (planned.result.join() instanceof StepPlan.Walk walk && walk.safeOnTheMove()) {
            return send(planned, walk, here, now);
        }
        if (step == null) {
            // The character is on a walk of its own, and must come back to where the plan begins.
            clicks.clickGround(planned.from, Click.LEFT, now);
            step = new Step(here, planned.from);
        }
        return Optional.empty();
    }

    private Optional<StepPlan> actStanding(
            Planning planned, Destination goal, Position here, Duration patience, long now) {
        planning = null;
        StepPlan plan = planned.result.join();
        if (here.distanceTo(planned.from) > SAME_PLACE) {
            return Optional.empty();
        }
        if (plan instanceof StepPlan.Walk walk) {
            return send(planned, walk, here, now);
        }
        path = List.of();
        if (plan instanceof StepPlan.Blocked blocked) {
            long waited = now - blockedSince.computeIfAbsent(blocked.reason(), unused -> now);
            retryAt = now
                    + Math.max(
                            blocked.interval().toNanos(), Longs.constrainToRange(waited, FIRST_RETRY, LONGEST_RETRY));
            return waited >= Comparators.max(patience, blocked.patience()).toNanos()
                    ? Optional.of(plan)
                    : Optional.empty();
        }
        blockedSince.clear();
        if (plan instanceof StepPlan.Enter enter) {
            leg = Optional.of(enter.leg());
            legGoal = planned.goal;
        }
        return plan instanceof StepPlan.Enter || planned.goal.equals(goal) ? Optional.of(plan) : Optional.empty();
    }

    private Optional<StepPlan> send(Planning planned, StepPlan.Walk walk, Position here, long now) {
        clicks.clickGround(walk.to(), Click.LEFT, now);
        step = new Step(here, walk.to());
        leg = walk.leg();
        legGoal = planned.goal;
        path = walk.path();
        planning = null;
        blockedSince.clear();
        return Optional.of(walk);
    }
}
