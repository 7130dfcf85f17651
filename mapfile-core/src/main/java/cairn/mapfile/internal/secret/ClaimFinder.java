package cairn.mapfile.internal.secret;

import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.Overlay;
import cairn.mapfile.palette.OverlayTag;
import cairn.mapfile.palette.Palette;
import com.google.common.collect.HashMultimap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.SetMultimap;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Follows claims outwards from hidden ground, by flood fill, since what showed of one would outline the secret. It goes
 * by tag and not by resource, because one claim is "ours" in one player's grids and "theirs" in another's.
 */
final class ClaimFinder {
    /** Provinces and realms are far larger than a base, and say nothing of where it is. */
    private static final ImmutableSet<OverlayTag> TAGS =
            ImmutableSet.of(OverlayTag.CLAIM, OverlayTag.VILLAGE, OverlayTag.OTHER);

    /** A claim is taken to go on across this many unexplored grids. */
    private static final int WIDEST_GAP = 3;

    private final MapSnapshot map;
    private final Palette palette = Palette.builtIn();
    private final Map<SegmentGrid, Optional<List<OverlayTag>>> tagsByGrid = new HashMap<>();

    ClaimFinder(MapSnapshot map) {
        this.map = map;
    }

    /** The grids that carry a claim which reaches one of these or its neighbours, each with those claims' tags. */
    SetMultimap<SegmentGrid, OverlayTag> from(Collection<SegmentGrid> starts) {
        SetMultimap<SegmentGrid, OverlayTag> found = HashMultimap.create();
        TAGS.forEach(tag -> fill(starts, tag, found));
        return found;
    }

    private void fill(Collection<SegmentGrid> starts, OverlayTag tag, SetMultimap<SegmentGrid, OverlayTag> found) {
        Map<SegmentGrid, Integer> gaps = new HashMap<>();
        starts.forEach(start -> gaps.put(start, 0));
        for (Deque<SegmentGrid> queue = new ArrayDeque<>(starts); !queue.isEmpty(); ) {
            SegmentGrid from = queue.remove();
            for (SegmentGrid next : from.neighbourhood()) {
                Optional<List<OverlayTag>> tags = tagsAt(next);
                if (tags.isPresent() && !tags.get().contains(tag)) {
                    continue;
                }
                tags.ifPresent(explored -> found.put(next, tag));
                int gap = tags.isPresent() ? 0 : gaps.getOrDefault(from, 0) + 1;
                if (gap < gaps.getOrDefault(next, WIDEST_GAP + 1)) {
                    gaps.put(next, gap);
                    queue.add(next);
                }
            }
        }
    }

    /** Empty where the ground is unexplored or damaged. */
    private Optional<List<OverlayTag>> tagsAt(SegmentGrid at) {
        return tagsByGrid.computeIfAbsent(
                at,
                key -> map.grid(key)
                        .value()
                        .map(Grid::overlays)
                        .map(overlays -> overlays.stream()
                                .map(Overlay::name)
                                .map(name -> palette.overlay(name).tag())
                                .toList()));
    }
}
