package cairn.mapfile.internal.merge;

import static java.util.Comparator.comparingInt;

import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.internal.commit.Transaction;
import com.google.common.collect.Iterables;
import com.google.common.collect.Streams;
import com.google.common.graph.GraphBuilder;
import com.google.common.graph.Graphs;
import com.google.common.graph.MutableGraph;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Finds the sources that share no grid with the map, directly or through other sources, and so may be of another world.
 * In an empty map, the largest group of sources that share grids stands for the map.
 */
final class Relatedness {
    private Relatedness() {}

    /** Also keeps those sources' new segments from becoming the default one. */
    static void judge(Transaction transaction, List<SourceTally> tallies, GroundPlanner ground) {
        MutableGraph<Object> graph = GraphBuilder.undirected().build();
        for (SourceTally tally : tallies) {
            ground.segmentsOf(tally.source).forEach(segment -> graph.putEdge(tally, segment));
        }
        List<Set<Object>> groups = new ArrayList<>();
        Set<Object> grouped = new HashSet<>();
        for (SourceTally tally : tallies) {
            if (graph.nodes().contains(tally) && !grouped.contains(tally)) {
                groups.add(Graphs.reachableNodes(graph, tally));
                grouped.addAll(Iterables.getLast(groups));
            }
        }
        if (transaction.base().head().grids() == 0) {
            groups.stream()
                    .max(comparingInt(group -> Iterables.size(Iterables.filter(group, SourceTally.class))))
                    .ifPresent(groups::remove);
        }
        groups.forEach(group -> judge(transaction, group));
    }

    private static void judge(Transaction transaction, Set<Object> group) {
        Map<Boolean, List<SegmentId>> byNewness = Streams.stream(Iterables.filter(group, SegmentId.class))
                .collect(Collectors.partitioningBy(transaction.segments()::isNew));
        List<SegmentId> known = byNewness.getOrDefault(false, List.of());
        Iterables.filter(group, SourceTally.class).forEach(tally -> tally.unrelated = known.isEmpty());
        if (known.stream()
                .allMatch(segment -> transaction.tables().notes().note(segment).unrelated())) {
            byNewness.getOrDefault(true, List.of()).forEach(transaction::markUnrelated);
        }
    }
}
