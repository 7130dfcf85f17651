package cairn.tools.upload;

import cairn.mapfile.coord.SegmentGrid;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Chooses the blocks of three by three grids that tell a server about some ground, as a walk over it would.
 *
 * <p>A server places a block by the grids that it knows, and takes a block with none for a map of its own. So each block
 * overlaps an earlier one wherever the ground allows. A block with a gap is never chosen: some servers store the gap as a
 * grid, and then lay unrelated places on top of each other.
 */
final class BlockWalk {
    private static final int TRUSTED_OVERLAP = 3;

    private final Set<SegmentGrid> uncovered;
    private final Set<SegmentGrid> unvisited = new LinkedHashSet<>();
    private final List<SegmentGrid> chosen = new ArrayList<>();

    private BlockWalk(Collection<SegmentGrid> wanted) {
        uncovered = new HashSet<>(wanted);
    }

    /**
     * The centres of the blocks, in the order to send them.
     *
     * @param exists whether there is a grid to send
     * @param known whether the server has been told of it
     */
    static List<SegmentGrid> covering(
            Collection<SegmentGrid> wanted, Predicate<SegmentGrid> exists, Predicate<SegmentGrid> known) {
        BlockWalk walk = new BlockWalk(wanted);
        wanted.stream()
                .flatMap(grid -> grid.neighbourhood().stream())
                .distinct()
                .filter(centre -> centre.neighbourhood().stream().allMatch(exists))
                .forEach(walk.unvisited::add);
        List<SegmentGrid> all = List.copyOf(walk.unvisited);
        all.stream()
                .filter(centre -> centre.neighbourhood().stream().filter(known).count() >= TRUSTED_OVERLAP)
                .forEach(walk::spreadFrom);
        all.forEach(walk::spreadFrom);
        return walk.chosen;
    }

    /** Strides of two along an axis share three grids and waste none, so they go first. Other steps fill in the edges. */
    private void spreadFrom(SegmentGrid start) {
        Deque<SegmentGrid> strides = new ArrayDeque<>(List.of(start));
        Deque<SegmentGrid> otherSteps = new ArrayDeque<>();
        while (!strides.isEmpty() || !otherSteps.isEmpty()) {
            SegmentGrid centre = strides.isEmpty() ? otherSteps.remove() : strides.remove();
            if (!unvisited.remove(centre)) {
                continue;
            }
            if (uncovered.removeAll(Set.copyOf(centre.neighbourhood()))) {
                chosen.add(centre);
            }
            for (int i = 0; i < 25; i++) {
                int dx = i / 5 - 2;
                int dy = i % 5 - 2;
                SegmentGrid next = centre.plus(dx, dy);
                if (unvisited.contains(next)) {
                    (dx * dx + dy * dy == 4 ? strides : otherSteps).add(next);
                }
            }
        }
    }
}
