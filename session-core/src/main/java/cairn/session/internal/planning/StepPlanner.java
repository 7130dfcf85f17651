package cairn.session.internal.planning;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.coord.SessionTile;
import cairn.mapfile.palette.Palette;
import cairn.mapfile.route.NoRoute;
import cairn.mapfile.route.Obstacle;
import cairn.mapfile.route.Route;
import cairn.mapfile.route.RouteOptions;
import cairn.mapfile.route.RouteResult;
import cairn.mapfile.route.Router;
import cairn.session.internal.sight.Doorway;
import cairn.session.scene.ObjectKind;
import cairn.session.scene.Position;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Plans one step of a walk. The route comes from the stored map, which knows ground and entrances but no objects. Each
 * step is then planned afresh towards a point on that route, round the objects in sight at the time.
 *
 * <p>Any thread may call, and a call may read the store.
 */
public final class StepPlanner {
    /** In tiles, like all distances here. About as far as objects can be seen. */
    private static final double AIM_DISTANCE = 40;

    /** An aim that cannot be reached, as inside a palisade, is moved on as far as this. */
    private static final double FARTHEST_AIM = 3 * AIM_DISTANCE;

    /** Well within sight, so that no unseen object lies on a step, and a lost link leaves a character near. */
    private static final double LONGEST_STEP = 20;

    /** How far from its planned start a step that is sent on the move is likely to begin. */
    private static final double LIKELY_DRIFT = 4;

    private static final double SWEEP_SPACING = 0.5;
    private static final double ROUTE_CHECKED = 160;
    private static final int SHORE_REACH = 30;
    private static final int END_REACH = 3;
    private static final double DOOR_SEARCH = 6;
    private static final double DOOR_SLACK = 0.75;
    private static final double FARTHEST_WITHOUT_MAP = 10_000;

    /** A way across unexplored ground is tried in place of a known one only if that is this many times as long. */
    private static final double WORTH_EXPLORING = 3;

    /** Objects come and go a little after the ground does, most of all after a door. */
    private static final Duration OBJECTS_SETTLE = Duration.ofSeconds(2);

    /** A grid that seems to lie off the world's edge may only be slow. */
    private static final Duration LATE_GRID = Duration.ofSeconds(20);

    private static final Duration GROUND_LOADS = Duration.ofSeconds(60);

    private static final String NO_GROUND_SENT = "the server sends no ground there";

    private final Palette palette;
    private final Router router;

    public StepPlanner(Palette palette) {
        this.palette = palette;
        this.router = new Router(palette);
    }

    /** Throws {@code MapException} if the map is damaged on the way. */
    public StepPlan plan(StepRequest request) {
        return new Attempt(request).plan();
    }

    private final class Attempt {
        private final StepRequest request;
        private final Position from;
        private final WalkableArea area;
        private final LocalPaths paths;

        Attempt(StepRequest request) {
            this.request = request;
            from = request.from();
            area = new WalkableArea(request.ground(), request.mode(), palette, request.blockers());
            paths = new LocalPaths(area);
        }

        StepPlan plan() {
            Optional<Obstacle> underfoot = area.obstacleAt(from.x(), from.y());
            if (underfoot.equals(Optional.of(Obstacle.UNEXPLORED))) {
                return new StepPlan.Blocked("the ground under it does not load", GROUND_LOADS);
            }
            if (underfoot.isPresent()) {
                return paths.wayOut(from, SHORE_REACH)
                        .map(shore -> walk(List.of(shore), Optional.empty()))
                        .orElseGet(() -> blockedForGood(
                                "it is stuck in " + underfoot.get().words()));
            }
            Optional<Obstacle> blocking = request.ground()
                    .map()
                    .flatMap(map -> request.leg())
                    .flatMap(leg -> leg.obstacleWithin(ROUTE_CHECKED, area));
            return request.leg()
                    .filter(leg -> blocking.isEmpty())
                    .flatMap(this::follow)
                    .orElseGet(() -> planRoute(blocking));
        }

        private StepPlan planRoute(Optional<Obstacle> avoiding) {
            Optional<Position> goal = goalInFrame();
            if (request.ground().map().isEmpty() && from.distanceTo(goal.orElseThrow()) > FARTHEST_WITHOUT_MAP) {
                return blockedForGood("the goal is too far to find without a map");
            }
            if (request.ground().map().isEmpty()
                    || goal.filter(this::isInPlainView).isPresent()) {
                return followOrExplain(new RouteLeg(
                        List.of(from, goal.orElseThrow()), List.of(), from.distanceTo(goal.get()), avoiding));
            }
            KnownGround.OnMap map = request.ground().map().orElseThrow();
            RouteResult result = findRoute(map, request.ground().missing());
            if (result instanceof NoRoute none) {
                boolean mayOpen = isAnyGridMissing() && findRoute(map, Set.of()) instanceof Route;
                // A search that fails has covered all that can be reached, so it is repeated seldom.
                return mayOpen
                        ? new StepPlan.Blocked(reasonOf(none), LATE_GRID, LATE_GRID.dividedBy(5))
                        : blockedForGood(reasonOf(none));
            }
            return followOrExplain(firstLeg(result.orElseThrow(), map, avoiding));
        }

        /** Unexplored ground stops a walker only where the server sends none, or beyond what the router searches. */
        private String reasonOf(NoRoute none) {
            if (!none.obstacle().equals(Optional.of(Obstacle.UNEXPLORED))) {
                return none.reason();
            }
            return isAnyGridMissing() ? NO_GROUND_SENT : "the goal is too far from explored ground";
        }

        private boolean isInPlainView(Position goal) {
            return from.distanceTo(goal) <= AIM_DISTANCE
                    && area.firstObstacle(from, goal).isEmpty();
        }

        private RouteResult findRoute(KnownGround.OnMap map, Set<SessionGrid> avoided) {
            SegmentTile start = map.toMap(from);
            SegmentTile goal = request.goal()
                    .tile()
                    .orElseGet(() -> map.toMap(request.goal().at()));
            Set<SegmentGrid> missing = avoided.stream()
                    .map(at -> map.origin().plus(at.x(), at.y()))
                    .collect(Collectors.toSet());
            var options = new RouteOptions(request.mode(), false, END_REACH, missing);
            RouteResult known = router.find(map.snapshot(), start, goal, options);
            double length = known instanceof Route route ? route.length() : Double.POSITIVE_INFINITY;
            if (known instanceof Route
                    && goalInFrame()
                            .filter(at -> length > WORTH_EXPLORING * from.distanceTo(at))
                            .isEmpty()) {
                return known;
            }
            RouteResult hopeful = router.find(map.snapshot(), start, goal, options.withAcrossUnexplored(true));
            boolean isMuchShorter = hopeful instanceof Route route && length > WORTH_EXPLORING * route.length();
            return known instanceof NoRoute || isMuchShorter ? hopeful : known;
        }

        private RouteLeg firstLeg(Route route, KnownGround.OnMap map, Optional<Obstacle> avoiding) {
            List<Position> ahead = route.waypoints().stream()
                    .takeWhile(waypoint -> !waypoint.throughEntrance())
                    .map(waypoint -> map.toFrame(waypoint.tile()))
                    .toList();
            List<SegmentTile> beyond = route.waypoints().stream()
                    .skip(ahead.size())
                    .map(Route.Waypoint::tile)
                    .toList();
            return new RouteLeg(ahead, beyond, route.length(), avoiding);
        }

        /** Empty if the goal is in another segment. */
        private Optional<Position> goalInFrame() {
            Destination goal = request.goal();
            if (goal.tile().isEmpty()) {
                return Optional.of(goal.at());
            }
            KnownGround.OnMap map = request.ground().map().orElseThrow();
            SegmentTile tile = map.snapshot().forward(goal.tile().get());
            Position fromCentre = goal.at()
                    .minus(Position.centreOf(goal.at().tileX(), goal.at().tileY()));
            return tile.segment().equals(map.origin().segment())
                    ? Optional.of(map.toFrame(tile).plus(fromCentre))
                    : Optional.empty();
        }

        private StepPlan followOrExplain(RouteLeg leg) {
            Duration patience = isAnyGridMissing() ? LATE_GRID : OBJECTS_SETTLE;
            return follow(leg)
                    .orElseGet(() -> new StepPlan.Blocked(
                            whyCutOff(leg.advanced(from, AIM_DISTANCE).aim()),
                            request.ground().isIncompleteAround(from) ? GROUND_LOADS : patience));
        }

        private boolean isAnyGridMissing() {
            return !request.ground().missing().isEmpty();
        }

        /** Empty if the walker is cut off from the leg. */
        private Optional<StepPlan> follow(RouteLeg leg) {
            for (double distance = AIM_DISTANCE; distance <= FARTHEST_AIM; distance += AIM_DISTANCE) {
                RouteLeg advanced = leg.advanced(from, distance);
                if (advanced.aimsAtEnd()) {
                    return advanced.beyond().isEmpty() ? approachGoal(advanced) : approachDoor(advanced);
                }
                Optional<List<Position>> path =
                        paths.find(from, advanced.aim(), 0).filter(points -> !points.isEmpty());
                if (path.isPresent()) {
                    return Optional.of(walk(path.get(), Optional.of(advanced)));
                }
            }
            return Optional.empty();
        }

        private Optional<StepPlan> approachGoal(RouteLeg leg) {
            // The route ends on the open tile that stands in for a goal on blocked ground.
            Position goal = goalInFrame()
                    .filter(at -> area.obstacleAt(at.x(), at.y()).isEmpty())
                    .orElse(leg.aim());
            // The edge of a grid that has not come is no stand-in for a goal within it.
            boolean awaitsGrid = goalInFrame()
                    .flatMap(at -> area.obstacleAt(at.x(), at.y()))
                    .equals(Optional.of(Obstacle.UNEXPLORED));
            StepPlan atEnd = awaitsGrid ? new StepPlan.Blocked(NO_GROUND_SENT, LATE_GRID) : new StepPlan.Arrive();
            return paths.find(from, paths.slotAround(goal, request.goal().slot()), 0)
                    .map(path -> path.isEmpty() ? atEnd : walk(path, Optional.of(leg)));
        }

        private Optional<StepPlan> approachDoor(RouteLeg leg) {
            Optional<Doorway> door = Doorway.nearest(request.doors().stream(), leg.aim(), DOOR_SEARCH);
            StepPlan onArrival = door.<StepPlan>map(found -> new StepPlan.Enter(found, leg))
                    .orElseGet(
                            () -> new StepPlan.Blocked("there is no entrance where the map has one", OBJECTS_SETTLE));
            return paths.find(from, door.map(Doorway::at).orElse(leg.aim()), DOOR_SLACK)
                    .map(path -> path.isEmpty() ? onArrival : walk(path, Optional.of(leg)));
        }

        private StepPlan walk(List<Position> path, Optional<RouteLeg> leg) {
            double length = from.distanceTo(path.get(0));
            Position to = from.towards(path.get(0), length / Math.ceil(length / LONGEST_STEP));
            boolean isLoaded = Stream.of(from, to, new Position(from.x(), to.y()), new Position(to.x(), from.y()))
                    .allMatch(corner ->
                            request.ground().isSettled(new SessionTile(corner.tileX(), corner.tileY()).grid()));
            return isLoaded
                    ? new StepPlan.Walk(to, isSafeOnTheMove(to), path, leg)
                    : new StepPlan.Blocked("the ground ahead does not load", GROUND_LOADS);
        }

        /** Bumping into an object only costs time, so those count near the likely start alone. Water always does. */
        private boolean isSafeOnTheMove(Position to) {
            return WalkableArea.samples(from, request.orAsFarAs(), SWEEP_SPACING)
                    .allMatch(start -> start.distanceTo(from) <= LIKELY_DRIFT
                            ? area.isClear(start, to)
                            : area.isGroundClear(start, to));
        }

        private String whyCutOff(Position aim) {
            var bare = new WalkableArea(request.ground(), request.mode(), palette, List.of());
            if (new LocalPaths(bare).find(from, aim, 0).isEmpty()) {
                return bare.firstObstacle(from, aim)
                        .map(obstacle ->
                                obstacle == Obstacle.UNEXPLORED ? NO_GROUND_SENT : obstacle.words() + " is in the way")
                        .orElse("there is no way through");
            }
            return request.blockers().stream().anyMatch(blocker -> blocker.kind() == ObjectKind.GATE)
                    ? "walls and a shut gate are in the way"
                    : "walls or other objects are in the way";
        }
    }

    private static StepPlan blockedForGood(String reason) {
        return new StepPlan.Blocked(reason, Duration.ZERO);
    }
}
