package cairn.tools.segment;

import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Segment;
import cairn.mapfile.coord.GridBounds;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.internal.text.Counts;
import cairn.mapfile.segment.SegmentCatalog;
import cairn.mapfile.segment.SegmentKind;
import cairn.tools.command.Report;
import cairn.tools.command.Table;
import cairn.tools.command.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A map's segments as the commands list them, largest first. */
public final class SegmentList {
    /**
     * One segment, as the JSON has it.
     *
     * @param name the keeper's, which the title then is too
     * @param under for a cave, the tile of the surface that lies over its origin
     */
    public record Fields(
            long id,
            @Nullable String name,
            String title,
            String kind,
            int grids,
            GridBounds bounds,
            boolean shared,
            int entrances,
            @Nullable TileFields under) {}

    /** A tile, as the JSON has it. */
    public record TileFields(long segment, int x, int y) {
        static TileFields of(SegmentTile tile) {
            return new TileFields(tile.segment().value(), tile.x(), tile.y());
        }
    }

    private final List<Segment> segments;
    private final SegmentCatalog catalog;
    private final Set<SegmentId> shared;

    public SegmentList(MapSnapshot map) {
        segments = map.segments();
        catalog = SegmentCatalog.of(map);
        shared = map.sharedSegments();
    }

    public List<Fields> fields() {
        return segments.stream().map(this::fieldsOf).toList();
    }

    Fields fieldsOf(Segment segment) {
        SegmentId id = segment.id();
        return new Fields(
                id.value(),
                catalog.name(id).orElse(null),
                catalog.title(id),
                Words.key(catalog.kind(id)),
                segment.gridCount(),
                segment.bounds(),
                shared.contains(id),
                catalog.layout().entrancesFrom(id).size(),
                catalog.originOnSurface(id).map(TileFields::of).orElse(null));
    }

    /** Unless all are wanted, unnamed interiors fold into one line, and at most {@code limit} others are listed. */
    public Report addTo(Report report, boolean all, int limit) {
        Table table = new Table("Id>", "Segment", "Kind", "Grids>", "Size in grids", "North-west grid", "");
        int listed = 0;
        int interiors = 0;
        for (Segment segment : segments) {
            if (!all && listed == limit) {
                break;
            } else if (!all && listed > 0 && isFolded(segment.id())) {
                interiors++;
            } else {
                addRow(table, segment);
                listed++;
            }
        }
        report.table(table);
        int rest = segments.size() - listed;
        String what = rest == interiors ? Counts.plain(rest, "interior") : rest + " more";
        return rest == 0 ? report : report.line("and " + what + ", which --all lists");
    }

    private boolean isFolded(SegmentId id) {
        return catalog.kind(id) == SegmentKind.INTERIOR && catalog.name(id).isEmpty();
    }

    private void addRow(Table table, Segment segment) {
        SegmentId id = segment.id();
        GridBounds bounds = segment.bounds();
        List<String> notes = new ArrayList<>();
        catalog.surfaceAbove(id).ifPresent(surface -> notes.add("under " + catalog.title(surface)));
        if (shared.contains(id)) {
            notes.add("shared");
        }
        table.row(
                id,
                catalog.title(id),
                Words.key(catalog.kind(id)),
                segment.gridCount(),
                bounds.width() + " x " + bounds.height(),
                bounds.minX() + "," + bounds.minY(),
                String.join(", ", notes));
    }
}
