package cairn.session.internal.travel;

import static java.util.concurrent.TimeUnit.SECONDS;

import cairn.mapfile.MapFile;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.coord.SessionTile;
import cairn.mapfile.internal.text.Counts;
import cairn.mapfile.route.Obstacle;
import cairn.session.internal.planning.Destination;
import cairn.session.internal.planning.RouteLeg;
import cairn.session.internal.planning.StepPlan;
import cairn.session.internal.planning.StepRequest;
import cairn.session.internal.recording.BaseTracker;
import cairn.session.internal.sight.Doorway;
import cairn.session.protocol.Click;
import cairn.session.scene.Position;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Takes one character to a goal, through any entrances, and gives up when it cannot get on. The goal may be changed. */
final class Journey {
    /**
     * In tiles: a journey may search this far, plus a multiple of its first route. It then goes on only while each new
     * route is shorter than the one before, and at most as far again, so it never clicks without end.
     */
    private static final double BASE_ALLOWANCE = 600;

    private static final double DETOUR_FACTOR = 4;
    private static final double COST_OF_A_DOOR = 50;

    private static final int DOOR_TRIES = 2;
    private static final long DOOR_PATIENCE = SECONDS.toNanos(6);
    private static final long BASE_PATIENCE = SECONDS.toNanos(60);

    /** In tiles. After a false alarm of a re-base, the character must turn out to be this near to where it was. */
    private static final double SAME_AREA = 30;

    private static final String MOVED = "it was moved to another place";

    private final ClickSender clicks;
    private final BaseTracker tracker;
    private final Function<StepRequest, CompletableFuture<StepPlan>> planner;
    private final Duration patience;
    private final Optional<MapFile> map;

    private StepFollower steps;
    private int frame;
    /** Whether a re-base now may only be a late grid of an earlier frame, with the character not moved. */
    private boolean mayBeFalseAlarm;

    private @Nullable Destination goal;
    private Optional<String> failure = Optional.empty();
    private OptionalDouble allowance = OptionalDouble.empty();
    private double walked;
    private double routeLength;
    private Optional<Position> lastStepAt = Optional.empty();
    private Optional<Obstacle> lastAvoided = Optional.empty();
    private Optional<SegmentTile> lastPlace = Optional.empty();
    private boolean mustBeAtLastPlace;
    private long placedAt;
    private OptionalLong doorClickedAt = OptionalLong.empty();
    private int doorTries;

    /** The patience is how long to keep trying when there is no way. */
    Journey(
            ClickSender clicks,
            Function<StepRequest, CompletableFuture<StepPlan>> planner,
            Duration patience,
            long now) {
        this.clicks = clicks;
        this.tracker = clicks.tracker();
        this.planner = planner;
        this.patience = patience;
        map = tracker.map();
        steps = new StepFollower(clicks, planner, now);
        frame = tracker.frameNumber();
        placedAt = now;
    }

    void setGoal(Destination newGoal) {
        goal = newGoal;
        allowance = OptionalDouble.empty();
        walked = 0;
        lastAvoided = Optional.empty();
    }

    boolean hasArrived() {
        return goal == null;
    }

    /** Why it has given up, for the player. */
    Optional<String> failure() {
        return failure;
    }

    /** The points left before the next entrance, in the session's frame. */
    List<Position> route() {
        return goal == null ? List.of() : steps.route();
    }

    List<SegmentTile> routeBeyondEntrance() {
        return goal == null ? List.of() : steps.routeBeyondEntrance();
    }

    void halt(long now) {
        clicks.halt(now);
    }

    void click(Doorway door, long now) {
        clicks.clickDoor(door, Click.RIGHT, now);
    }

    void tick(long now) {
        if (frame != tracker.frameNumber()) {
            changeFrame(now);
        }
        mayBeFalseAlarm = tracker.ground().mayHoldLateGrid(now);
        Position here = clicks.position(now).orElse(null);
        if (failure.isEmpty() && here != null && isPlaced(here, now) && goal != null && !awaitsDoor(now)) {
            steps.tick(goal, here, patience, now).ifPresent(done -> noteDone(done, here, now));
        }
    }

    /** One crossing can show as several re-bases: a teleport, the server's message, and a late grid of the old frame. */
    private void changeFrame(long now) {
        boolean isExpected = doorClickedAt.isPresent() || doorTries > 0;
        if (!isExpected && !(mayBeFalseAlarm && (goal == null || goal.segment().isPresent()))) {
            fail(MOVED);
        }
        lastPlace = isExpected ? Optional.empty() : lastPlace;
        mustBeAtLastPlace = true;
        lastStepAt = Optional.empty();
        frame = tracker.frameNumber();
        steps = new StepFollower(clicks, planner, now);
        doorClickedAt = OptionalLong.empty();
        doorTries = 0;
    }

    private boolean isPlaced(Position here, long now) {
        Optional<SegmentTile> place =
                tracker.base().map(base -> base.place(new SessionTile(here.tileX(), here.tileY())));
        boolean needsMap = goal == null || goal.segment().isPresent();
        if (needsMap && !tracker.map().equals(map)) {
            fail("the character changed maps");
        } else if (needsMap ? place.isEmpty() : !clicks.canClick(now)) {
            if (now - placedAt >= BASE_PATIENCE) {
                fail("its place on the map is not known");
            }
        } else if (mustBeAtLastPlace && lastPlace.isPresent() && !isSameArea(lastPlace.get(), place.orElseThrow())) {
            fail(MOVED);
        } else {
            mustBeAtLastPlace = false;
            lastPlace = place;
            placedAt = now;
            return true;
        }
        return false;
    }

    private boolean awaitsDoor(long now) {
        if (doorClickedAt.isPresent() && now - doorClickedAt.getAsLong() >= DOOR_PATIENCE) {
            doorClickedAt = OptionalLong.empty();
            if (doorTries >= DOOR_TRIES) {
                fail("the entrance did not let it through");
                return true;
            }
        }
        return doorClickedAt.isPresent();
    }

    private void noteDone(StepPlan done, Position here, long now) {
        if (done instanceof StepPlan.Walk walk) {
            walked += Math.max(1, lastStepAt.orElse(here).distanceTo(here));
            lastStepAt = Optional.of(here);
            walk.leg().ifPresent(this::noteLeg);
        } else if (done instanceof StepPlan.Enter enter) {
            click(enter.door(), now);
            doorClickedAt = OptionalLong.of(now);
            doorTries++;
            walked += COST_OF_A_DOOR;
            noteLeg(enter.leg());
        } else if (done instanceof StepPlan.Blocked blocked) {
            fail(blocked.reason());
        } else {
            goal = null;
            doorTries = 0;
        }
        if (walked > 2 * allowance.orElse(BASE_ALLOWANCE)) {
            giveUpSearch();
        }
    }

    private void noteLeg(RouteLeg leg) {
        lastAvoided = leg.avoiding().or(() -> lastAvoided);
        if (allowance.isEmpty()) {
            allowance = OptionalDouble.of(BASE_ALLOWANCE + DETOUR_FACTOR * leg.length());
        } else if (walked > allowance.getAsDouble() && leg.length() > routeLength) {
            giveUpSearch();
        }
        routeLength = leg.length();
    }

    private void giveUpSearch() {
        String round = lastAvoided.map(obstacle -> " round " + obstacle.words()).orElse("");
        fail("it found no way" + round + " in " + Counts.grouped(Math.round(walked), "tile") + " of walking");
    }

    private void fail(String reason) {
        failure = failure.or(() -> Optional.of(reason));
    }

    private static boolean isSameArea(SegmentTile first, SegmentTile second) {
        return first.segment().equals(second.segment()) && first.distanceTo(second) <= SAME_AREA;
    }
}
