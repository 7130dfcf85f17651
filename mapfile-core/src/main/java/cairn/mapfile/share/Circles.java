package cairn.mapfile.share;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.Tiles;
import cairn.mapfile.query.Circle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/** Any number of circles, filed by column so that asking about a grid looks only at those near it. Immutable. */
final class Circles {
    private final Map<SegmentId, NavigableMap<Long, List<Circle>>> byColumn = new HashMap<>();

    /** How many columns away a circle's centre can be and still reach a grid. */
    private final long reach;

    Circles(List<Circle> circles) {
        for (Circle circle : circles) {
            byColumn.computeIfAbsent(circle.centre().segment(), segment -> new TreeMap<>())
                    .computeIfAbsent((long) circle.centre().grid().x(), column -> new ArrayList<>())
                    .add(circle);
        }
        reach = circles.stream().mapToInt(Circle::radius).max().orElse(0) / Tiles.PER_GRID + 1L;
    }

    Set<SegmentId> segments() {
        return byColumn.keySet();
    }

    boolean touch(SegmentGrid grid) {
        NavigableMap<Long, List<Circle>> columns = byColumn.get(grid.segment());
        return columns != null
                && columns.subMap(grid.x() - reach, true, grid.x() + reach, true).values().stream()
                        .flatMap(List::stream)
                        .anyMatch(circle -> circle.touches(grid));
    }
}
