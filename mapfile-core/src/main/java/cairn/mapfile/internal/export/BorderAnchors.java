package cairn.mapfile.internal.export;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.internal.schema.StoredGrid;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Picks the older grids that attach an export of recent ground to the map of a recipient who is not known. The older
 * ground beside the new is the likeliest to be in that map. Each separate stretch of that border gives a grid, so that
 * new ground which bridges two of the recipient's segments joins them.
 */
final class BorderAnchors {
    private static final int MAX_STRETCHES = 16;

    private BorderAnchors() {}

    static List<StoredGrid> choose(ExportSelection recent, List<StoredGrid> allowed) {
        Set<SegmentGrid> fresh = recent.grids().stream().map(StoredGrid::at).collect(toSet());
        Set<SegmentId> segments = recent.segments();
        return allowed.stream()
                .filter(grid -> segments.contains(grid.at().segment()) && !fresh.contains(grid.at()))
                .collect(groupingBy(grid -> grid.at().segment()))
                .values()
                .stream()
                .flatMap(older -> inSegment(older, fresh))
                .toList();
    }

    private static Stream<StoredGrid> inSegment(List<StoredGrid> older, Set<SegmentGrid> fresh) {
        List<StoredGrid> border = older.stream()
                .filter(grid -> grid.at().neighbourhood().stream().anyMatch(fresh::contains))
                .toList();
        Set<SegmentGrid> unvisited = border.stream().map(StoredGrid::at).collect(Collectors.toCollection(HashSet::new));
        Map<StoredGrid, Integer> stretches = new LinkedHashMap<>();
        for (StoredGrid grid : border) {
            if (unvisited.remove(grid.at())) {
                stretches.put(grid, removeStretch(grid.at(), unvisited));
            }
        }
        List<StoredGrid> longest = stretches.entrySet().stream()
                .sorted(Map.Entry.<StoredGrid, Integer>comparingByValue().reversed())
                .limit(MAX_STRETCHES)
                .map(Map.Entry::getKey)
                .toList();
        return Stream.of(longest, Lists.reverse(border), older)
                .flatMap(List::stream)
                .distinct()
                .limit(Math.max(ExportSelection.ANCHORS, longest.size()));
    }

    /** Removes the coordinates that are connected to the start, and returns the stretch's length. */
    private static int removeStretch(SegmentGrid start, Set<SegmentGrid> unvisited) {
        List<SegmentGrid> stretch = new ArrayList<>(List.of(start));
        for (int i = 0; i < stretch.size(); i++) {
            stretch.get(i).neighbourhood().stream().filter(unvisited::remove).forEach(stretch::add);
        }
        return stretch.size();
    }
}
