package cairn.tools.sync;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import cairn.mapfile.GridEntry;
import cairn.mapfile.Segment;
import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.SegmentGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Picks unchanged grids that show another map where some changed ones lie, and which of its segments they join. */
final class Anchors {
    /** Several times what an offset needs, since the other map may lack some. */
    private static final int DISTANT = 12;

    private Anchors() {}

    /** The changed grids' neighbours, and a few more of each segment for changes that touch nothing. */
    static List<GridEntry> around(List<GridEntry> changed, Party from) {
        Set<SegmentGrid> taken = changed.stream().map(GridEntry::at).collect(toSet());
        List<SegmentGrid> border = taken.stream()
                .flatMap(at -> at.neighbourhood().stream())
                .filter(at -> !taken.contains(at))
                .distinct()
                .toList();
        from.snapshot().readAhead().entriesAt(border);
        List<GridEntry> anchors = new ArrayList<>();
        border.forEach(at -> from.shownAt(at).ifPresent(anchors::add));
        taken.stream().collect(groupingBy(SegmentGrid::segment)).forEach((segment, grids) -> {
            if (from.snapshot().segment(segment).map(Segment::gridCount).orElse(0) > grids.size()) {
                anchors.addAll(nearest(grids.get(0), taken, from));
            }
        });
        return anchors.stream().distinct().toList();
    }

    /** Looks through ever larger cells, and at last through the segment, which can lie in several of the largest. */
    private static List<GridEntry> nearest(SegmentGrid to, Set<SegmentGrid> taken, Party from) {
        for (int level = 2; level <= CellKey.MAX_LEVEL; level += 2) {
            List<GridEntry> found = some(from.snapshot().entries(CellKey.containing(to, level)).stream(), taken, from);
            if (found.size() == DISTANT) {
                return found;
            }
        }
        return some(from.snapshot().entries(to.segment()).stream(), taken, from);
    }

    private static List<GridEntry> some(Stream<GridEntry> entries, Set<SegmentGrid> taken, Party from) {
        return entries.filter(
                        entry -> !taken.contains(entry.at()) && from.view().shows(entry))
                .limit(DISTANT)
                .toList();
    }
}
