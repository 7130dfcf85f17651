package cairn.mapfile.route;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.internal.entrance.OpenDistances;
import cairn.mapfile.internal.entrance.OpenDistances.Metric;
import cairn.mapfile.internal.entrance.Passage;
import cairn.mapfile.route.RegionGraph.Node;
import cairn.mapfile.route.TileRaster.Point;
import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Multiset;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** One request for a route: finds it, or works out why there is none. */
final class RouteQuery {
    /** How many tiles of an obstacle are looked at to name it. A cliff on the shore should not hide the sea behind it. */
    private static final int OBSTACLE_DEPTH = 20;

    private static final NoRoute UNCONNECTED = new NoRoute(Optional.empty(), "no known entrance leads there");

    private final RegionGraph graph;
    private final List<Passage> passages;
    private final Function<SegmentGrid, Passability> passability;
    private final Map<SegmentGrid, Passability> examined = new HashMap<>();

    RouteQuery(RegionGraph graph, List<Passage> passages, Function<SegmentGrid, Passability> passability) {
        this.graph = graph;
        this.passages = passages;
        this.passability = passability;
    }

    RouteResult run(SegmentTile from, SegmentTile to, int reach) {
        Optional<SegmentTile> start = graph.openTileNear(from, reach);
        if (start.isEmpty()) {
            return blocked("start", from);
        }
        Optional<SegmentTile> goal = graph.openTileNear(to, reach);
        return goal.isEmpty() ? blocked("goal", to) : connect(start.get(), goal.get());
    }

    private RouteResult connect(SegmentTile start, SegmentTile goal) {
        OpenDistances toGoal = OpenDistances.from(goal, passages, Metric.OCTILE);
        if (toGoal.approach(start).isEmpty()) {
            return UNCONNECTED;
        }
        RegionSearch.Outcome outcome = new RegionSearch(graph, toGoal, passages)
                .run(graph.nodeAt(start).orElseThrow(), graph.nodeAt(goal).orElseThrow());
        if (outcome instanceof RegionSearch.Enclosed enclosed) {
            return explain(
                    enclosed.regions(),
                    enclosed.aroundGoal() ? OpenDistances.from(start, passages, Metric.OCTILE) : toGoal);
        }
        return RouteBuilder.build(graph, start, ((RegionSearch.Found) outcome).path(), goal);
    }

    private NoRoute blocked(String end, SegmentTile tile) {
        Obstacle obstacle = obstacleAt(tile).orElseThrow();
        String preposition = obstacle == Obstacle.CLIFF || obstacle == Obstacle.LAND ? "on" : "in";
        return new NoRoute(Optional.of(obstacle), "the %s is %s %s".formatted(end, preposition, obstacle.words()));
    }

    /** Names what one meets on leaving the enclosed ground where it comes closest to the other end. */
    private NoRoute explain(List<Node> enclosed, OpenDistances toOtherEnd) {
        SegmentTile closest =
                Collections.min(enclosed, Comparator.comparingDouble(node -> toOtherEnd.to(node.centre))).centre;
        return toOtherEnd
                .approach(closest)
                .flatMap(heading -> firstObstacle(closest, heading))
                .map(obstacle -> new NoRoute(Optional.of(obstacle), "the goal lies across " + obstacle.words()))
                .orElse(UNCONNECTED);
    }

    private Optional<Obstacle> firstObstacle(SegmentTile from, SegmentTile towards) {
        // The closest region is at the edge of the enclosed ground, so the obstacle is within a few blocks of it.
        double share = Math.min(1, 10 * Region.BLOCK / Math.max(1, from.distanceTo(towards)));
        Point end = new Point((int) ((towards.x() - from.x()) * share), (int) ((towards.y() - from.y()) * share));
        TileRaster raster = graph.raster(from.segment());
        Multiset<Obstacle> met = EnumMultiset.create(Obstacle.class);
        new TileLine(new Point(0, 0), end)
                .steps().stream()
                        .map(step -> from.plus(step.x(), step.y()))
                        .dropWhile(tile -> raster.isOpen(tile.x(), tile.y()))
                        .limit(OBSTACLE_DEPTH)
                        .filter(tile -> !raster.isOpen(tile.x(), tile.y()))
                        .forEach(tile -> obstacleAt(tile).ifPresent(met::add));
        return met.elementSet().stream().max(Comparator.comparingInt(met::count));
    }

    private Optional<Obstacle> obstacleAt(SegmentTile tile) {
        return examined.computeIfAbsent(tile.grid(), passability).at(tile);
    }
}
