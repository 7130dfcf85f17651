package cairn.mapfile.internal.merge;

import static java.util.Comparator.comparingInt;

import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.internal.commit.Transaction;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds the sources that share no grid with the map, directly or through other sources, and so may be of another world.
 * In an empty map, the largest group of sources that share grids stands for the map.
 */
final class UnrelatedSources {
    /** Sources that are connected through the segments that they have ground in. */
    private static final class Group {
        final List<SourceTally> sources = new ArrayList<>();
        final Set<SegmentId> segments = new HashSet<>();
    }

    private UnrelatedSources() {}

    /** Sets each tally's {@code unrelated}, and keeps those sources' new segments from becoming the default one. */
    static void mark(Transaction transaction, List<SourceTally> tallies, GroundPlanner ground) {
        List<Group> groups = group(tallies, ground);
        if (transaction.base().head().grids() == 0) {
            groups.stream().max(comparingInt(group -> group.sources.size())).ifPresent(groups::remove);
        }
        groups.forEach(group -> mark(transaction, group));
    }

    /** In the order of their first sources. */
    private static List<Group> group(List<SourceTally> tallies, GroundPlanner ground) {
        Map<SourceTally, Set<SegmentId>> ungrouped = new HashMap<>();
        Map<SegmentId, List<SourceTally>> holders = new HashMap<>();
        for (SourceTally tally : tallies) {
            Set<SegmentId> segments = ground.segmentsOf(tally.source);
            ungrouped.put(tally, segments);
            segments.forEach(segment ->
                    holders.computeIfAbsent(segment, key -> new ArrayList<>()).add(tally));
        }
        List<Group> groups = new ArrayList<>();
        for (SourceTally first : tallies) {
            Group group = new Group();
            for (Deque<SourceTally> reached = new ArrayDeque<>(List.of(first)); !reached.isEmpty(); ) {
                SourceTally source = reached.pop();
                Set<SegmentId> segments = ungrouped.remove(source);
                if (segments != null) {
                    group.sources.add(source);
                    segments.stream()
                            .filter(group.segments::add)
                            .forEach(segment -> reached.addAll(holders.get(segment)));
                }
            }
            if (!group.segments.isEmpty()) {
                groups.add(group);
            }
        }
        return groups;
    }

    private static void mark(Transaction transaction, Group group) {
        List<SegmentId> known = group.segments.stream()
                .filter(segment -> !transaction.segments().isNew(segment))
                .toList();
        group.sources.forEach(tally -> tally.unrelated = known.isEmpty());
        if (known.stream()
                .allMatch(segment -> transaction.tables().notes().note(segment).unrelated())) {
            group.segments.stream().filter(transaction.segments()::isNew).forEach(transaction::markUnrelated);
        }
    }
}
