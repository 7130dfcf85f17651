package cairn.session.internal.travel;

import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.coord.SessionTile;
import cairn.mapfile.internal.parallel.Failures;
import cairn.session.Base;
import cairn.session.Order;
import cairn.session.internal.planning.Destination;
import cairn.session.internal.planning.StepPlan;
import cairn.session.internal.planning.StepPlanner;
import cairn.session.internal.planning.StepRequest;
import cairn.session.internal.sight.Doorway;
import cairn.session.scene.Position;
import com.google.common.collect.Lists;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One member's order: its goals or its leader, and how it stands. It outlasts the character's connection. */
public final class Navigator {
    /** In tiles: how far a leader must move before its followers do. */
    private static final double FOLLOW_SLACK = 2;

    /** A leader's entrance reaches the map a little after the leader has gone through it. */
    private static final Duration FOLLOW_PATIENCE = Duration.ofSeconds(15);

    private static final int MAX_WAYPOINTS = 256;

    /** Somebody to follow. */
    public interface Leader {
        String account();

        boolean hasLeft();

        /** Empty while there is nowhere to follow to, as when its place on the map is not known. */
        Optional<Destination> position();
    }

    private final Function<StepRequest, CompletableFuture<StepPlan>> planner;
    private final Consumer<String> onFailure;
    /** The first is the one being walked to. The last stays after the order has ended. */
    private final Deque<Destination> goals = new ArrayDeque<>();

    private Order.State state = Order.State.NONE;
    private String reason = "";
    private @Nullable Journey journey;
    private @Nullable Leader leader;
    private int slot;
    private Optional<Doorway> doorAtGoal = Optional.empty();

    /** {@code onFailure} hears why an order stopped, unless the player stopped it. */
    public Navigator(StepPlanner planner, Executor background, Consumer<String> onFailure) {
        this.planner = request -> CompletableFuture.supplyAsync(() -> planner.plan(request), background)
                .exceptionally(failure ->
                        new StepPlan.Blocked("cannot plan the way: " + Failures.describe(failure), Duration.ZERO));
        this.onFailure = onFailure;
    }

    public void walk(ClickSender clicks, Destination goal, long now) {
        begin(new Journey(clicks, planner, Duration.ZERO, now)).setGoal(goal);
        goals.add(goal);
    }

    /** Walks to the front of a door, and clicks it. */
    public void enter(ClickSender clicks, Destination front, Doorway door, long now) {
        walk(clicks, front, now);
        doorAtGoal = Optional.of(door);
    }

    /** Adds a goal to the walk under way, or starts a walk if there is none. */
    public void addWaypoint(ClickSender clicks, Destination goal, long now) {
        if (journey == null || leader != null || doorAtGoal.isPresent()) {
            walk(clicks, goal, now);
        } else {
            goals.add(goal);
        }
    }

    public boolean hasRoomForWaypoint() {
        return journey == null || goals.size() < MAX_WAYPOINTS;
    }

    /** The slot is the follower's place around the leader, from 1. */
    public void follow(ClickSender clicks, Leader newLeader, int newSlot, long now) {
        begin(new Journey(clicks, planner, FOLLOW_PATIENCE, now));
        leader = newLeader;
        slot = newSlot;
    }

    /** Drops the order without a trace, because the player has told the character to do something else. */
    public void clear() {
        end(Order.State.NONE, "");
        goals.clear();
    }

    /** Ends an order that is under way. It sends nothing. */
    public void stop(String why) {
        if (journey != null) {
            end(Order.State.STOPPED, why);
        }
    }

    public void tick(long now) {
        Journey underWay = journey;
        if (underWay == null) {
            return;
        }
        if (leader != null) {
            leader.position().filter(this::hasLeaderMovedTo).ifPresent(at -> {
                goals.clear();
                goals.add(at);
                underWay.setGoal(at.withSlot(slot));
            });
        }
        underWay.tick(now);
        Optional<String> failure =
                leader != null && leader.hasLeft() ? Optional.of(leader.account() + " has left") : underWay.failure();
        if (failure.isPresent()) {
            underWay.halt(now);
            stop(failure.get());
            onFailure.accept(failure.get());
        } else if (leader != null) {
            state = underWay.hasArrived() ? Order.State.ARRIVED : Order.State.WALKING;
        } else if (underWay.hasArrived() && goals.size() > 1) {
            goals.remove();
            underWay.setGoal(goals.element());
        } else if (underWay.hasArrived()) {
            doorAtGoal.ifPresent(door -> underWay.click(door, now));
            end(Order.State.ARRIVED, "");
        }
    }

    public boolean isWalking() {
        return state == Order.State.WALKING
                || (leader != null
                        && leader.position().filter(this::hasLeaderMovedTo).isPresent());
    }

    public boolean isFollowing() {
        return leader != null;
    }

    /** The base places the first part of the route on the map. */
    public Order order(Optional<Base> base) {
        List<SegmentTile> route = new ArrayList<>();
        if (journey != null) {
            for (Position point : journey.route()) {
                base.ifPresent(on -> route.add(on.place(new SessionTile(point.tileX(), point.tileY()))));
            }
            route.addAll(journey.routeBeyondEntrance());
            goals.stream().skip(1).forEach(goal -> goal.tile().ifPresent(route::add));
        }
        return new Order(
                state,
                Optional.ofNullable(goals.peekLast()).flatMap(Destination::tile),
                route,
                Optional.ofNullable(leader).map(Leader::account),
                reason);
    }

    /** The route as far as it stays in the character's segment, whose coordinates of the frame's origin are given. */
    public List<Position> routeInScene(Optional<SegmentId> segment, Position origin) {
        if (journey == null) {
            return List.of();
        }
        List<Position> route = new ArrayList<>(Lists.transform(journey.route(), origin::plus));
        if (journey.routeBeyondEntrance().isEmpty()) {
            goals.stream()
                    .skip(1)
                    .takeWhile(goal -> goal.segment().equals(segment))
                    .forEach(goal -> route.add(goal.at()));
        }
        return route;
    }

    private boolean hasLeaderMovedTo(Destination at) {
        Destination last = goals.peekLast();
        return last == null || !last.segment().equals(at.segment()) || last.at().distanceTo(at.at()) > FOLLOW_SLACK;
    }

    @CanIgnoreReturnValue
    private Journey begin(Journey next) {
        clear();
        state = Order.State.WALKING;
        journey = next;
        return next;
    }

    private void end(Order.State outcome, String why) {
        state = outcome;
        reason = why;
        journey = null;
        leader = null;
        doorAtGoal = Optional.empty();
    }
}
