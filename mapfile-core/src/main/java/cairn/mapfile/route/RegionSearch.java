package cairn.mapfile.route;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.internal.entrance.OpenDistances;
import cairn.mapfile.internal.entrance.OpenDistances.Metric;
import cairn.mapfile.internal.entrance.Passage;
import cairn.mapfile.route.RegionGraph.Node;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One A* search over regions. A slow flood from the goal runs beside it, so that a goal on an island is found to be out
 * of reach without a search of the whole mainland.
 */
final class RegionSearch {
    /** How a search ended. */
    sealed interface Outcome {}

    /** The regions from the start's to the goal's. */
    record Found(List<Node> path) implements Outcome {}

    /** All the regions that can be reached from one end. The other end is not among them. */
    record Enclosed(List<Node> regions, boolean aroundGoal) implements Outcome {}

    /** A route may be this much longer than the best for a search that spreads far less. */
    private static final float ESTIMATE_WEIGHT = 1.02f;

    private static final int STEPS_PER_FLOOD_STEP = 8;

    /** A marker or a recorded position can lie in the wall or cliff that an entrance is set in. */
    private static final int ENTRANCE_REACH = 3;

    private static final int[][] SIDES = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    private record Candidate(Node node, float estimate) implements Comparable<Candidate> {
        @Override
        public int compareTo(Candidate other) {
            return Float.compare(estimate, other.estimate);
        }
    }

    private final RegionGraph graph;
    private final OpenDistances distance;
    private final ListMultimap<SegmentGrid, Passage> passagesByGrid = ArrayListMultimap.create();
    private final PriorityQueue<Candidate> frontier = new PriorityQueue<>();
    private final List<Node> expanded = new ArrayList<>();
    private final List<Node> flooded = new ArrayList<>();

    RegionSearch(RegionGraph graph, OpenDistances distance, List<Passage> passages) {
        this.graph = graph;
        this.distance = distance;
        for (Passage passage : passages) {
            gridsNear(passage.from()).forEach(grid -> passagesByGrid.put(grid, passage));
        }
    }

    private static List<SegmentGrid> gridsNear(SegmentTile tile) {
        int reach = ENTRANCE_REACH;
        return Stream.of(
                        tile.plus(-reach, -reach),
                        tile.plus(reach, -reach),
                        tile.plus(-reach, reach),
                        tile.plus(reach, reach))
                .map(SegmentTile::grid)
                .distinct()
                .toList();
    }

    Outcome run(Node start, Node goal) {
        start.cost = 0;
        frontier.add(new Candidate(start, 0));
        flood(goal);
        int floodedFrom = 0;
        boolean connected = false;
        for (Candidate next = frontier.poll(); next != null; next = frontier.poll()) {
            Node node = next.node;
            if (node.equals(goal)) {
                return new Found(pathTo(goal));
            }
            if (node.expanded) {
                continue;
            }
            expand(node);
            if (!connected && expanded.size() % STEPS_PER_FLOOD_STEP == 0) {
                if (floodedFrom == flooded.size()) {
                    return new Enclosed(flooded, /* aroundGoal= */ true);
                }
                Node edge = flooded.get(floodedFrom++);
                connected = edge.cost < Float.POSITIVE_INFINITY;
                floodFrom(edge);
            }
        }
        return new Enclosed(expanded, /* aroundGoal= */ false);
    }

    private void expand(Node node) {
        node.expanded = true;
        expanded.add(node);
        for (int[] side : SIDES) {
            graph.forEachBeside(node, side[0], side[1], beside -> {
                walk(node, beside);
                // A step to the side and then a turn is a diagonal one.
                graph.forEachBeside(beside, side[1], side[0], diagonal -> walk(node, diagonal));
                graph.forEachBeside(beside, -side[1], -side[0], diagonal -> walk(node, diagonal));
            });
        }
        forEachPassage(node, (passage, beyond) -> {
            float cost = between(node.centre, passage.from()) + Passage.COST + between(passage.to(), beyond.centre);
            offer(node, beyond, cost, passage);
        });
    }

    private void walk(Node from, Node to) {
        offer(from, to, between(from.centre, to.centre), null);
    }

    private void offer(Node from, Node to, float step, @Nullable Passage passage) {
        float cost = from.cost + step;
        if (cost < to.cost && !to.expanded) {
            to.cost = cost;
            to.previous = from;
            to.passage = passage;
            frontier.add(new Candidate(to, cost + ESTIMATE_WEIGHT * (float) distance.to(to.centre)));
        }
    }

    private void floodFrom(Node node) {
        for (int[] side : SIDES) {
            graph.forEachBeside(node, side[0], side[1], this::flood);
        }
        forEachPassage(node, (passage, beyond) -> flood(beyond));
    }

    private void flood(Node node) {
        if (!node.reachesGoal) {
            node.reachesGoal = true;
            flooded.add(node);
        }
    }

    /** Each entrance that starts in a region, moved onto open tiles, with the region that it leads to. */
    private void forEachPassage(Node node, BiConsumer<Passage, Node> action) {
        for (Passage passage : passagesByGrid.get(node.centre.grid())) {
            graph.openTileNear(passage.from(), ENTRANCE_REACH)
                    .filter(from -> graph.nodeAt(from).orElseThrow().equals(node))
                    .flatMap(from -> graph.openTileNear(passage.to(), ENTRANCE_REACH)
                            .map(to -> new Passage(passage.entrance(), from, to)))
                    .ifPresent(
                            open -> action.accept(open, graph.nodeAt(open.to()).orElseThrow()));
        }
    }

    private static float between(SegmentTile from, SegmentTile to) {
        return (float) Metric.OCTILE.of(to.x() - from.x(), to.y() - from.y());
    }

    private static List<Node> pathTo(Node goal) {
        List<Node> path = new ArrayList<>();
        for (Node node = goal; node != null; node = node.previous) {
            path.add(node);
        }
        Collections.reverse(path);
        return path;
    }
}
