package cairn.mapfile.share;

import static java.util.stream.Collectors.groupingBy;

import cairn.mapfile.ExportOptions;
import cairn.mapfile.GridEntry;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Segment;
import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.GridBounds;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.ZoomGrid;
import cairn.mapfile.internal.secret.HiddenGround;
import cairn.mapfile.internal.secret.RedactedCells;
import cairn.mapfile.internal.text.Counts;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.note.LocatedEntrance;
import cairn.mapfile.segment.SegmentCatalog;
import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;

/**
 * A snapshot as it would be had the hidden grids never been explored, nor the hidden markers placed: no answer, at any
 * zoom level, depends on them. Any thread may call, and calls may block.
 */
public final class SharedView {
    private static final int MOST_LISTED = 10;

    private final MapSnapshot map;
    private final HiddenGround hidden;
    private final SharedMarkers sharedMarkers;
    private final Map<SegmentId, List<SegmentGrid>> cut;
    private final Supplier<RedactedCells> cells;
    private final Supplier<List<LocatedMarker>> markers;
    private final Supplier<SegmentCatalog> catalog;

    SharedView(MapSnapshot map, HiddenGround hidden, SharedMarkers sharedMarkers) {
        this.map = map;
        this.hidden = hidden;
        this.sharedMarkers = sharedMarkers;
        cut = hidden.grids().stream().collect(groupingBy(SegmentGrid::segment));
        cells = Suppliers.memoize(() -> new RedactedCells(map, hidden));
        markers = Suppliers.memoize(
                () -> map.markers().stream().filter(this::shows).toList());
        catalog = Suppliers.memoize(
                () -> SegmentCatalog.of(map, cell -> fingerprint(cell).isPresent(), this::shows));
    }

    /** Whether the grid goes out. Pass its content through {@link #redact}. */
    public boolean shows(GridEntry entry) {
        return hidden.shows(entry);
    }

    public boolean shows(LocatedMarker located) {
        return sharedMarkers.includes(located.marker().style()) && hidden.isClear(located.tile());
    }

    /** Whether a place may be pointed at: no hole covers it, and its segment is not withheld. */
    public boolean shows(SegmentTile tile) {
        return hidden.isClear(tile);
    }

    /** A door or a mine hole points at a base as a flag does, so it goes out only where flags do. */
    public boolean shows(LocatedEntrance entrance) {
        return sharedMarkers == SharedMarkers.ALL && hidden.isClear(entrance.from()) && hidden.isClear(entrance.to());
    }

    /** The lasting address of a tile on its own grid, if that grid goes out. */
    public Optional<Place> placeOf(SegmentTile tile) {
        SegmentTile corner = tile.grid().corner();
        return map.entryAt(tile.grid())
                .filter(this::shows)
                .map(entry -> new Place(entry.id(), tile.x() - corner.x(), tile.y() - corner.y()));
    }

    /**
     * The grid without the claims that reach a secret; the same object if it has none. Send an altered grid with an
     * earlier time than its entry's, so that it never replaces the original.
     */
    public Grid redact(GridEntry entry, Grid grid) {
        return hidden.withoutClaims(entry.at(), grid);
    }

    /** Whether {@link #redact} alters this grid. Reads nothing. */
    public boolean isRedacted(GridEntry entry) {
        return hidden.claims().containsKey(entry.at());
    }

    /** Narrows an export of the same snapshot to what may be shared. */
    public ExportOptions restrict(ExportOptions options) {
        // This view has dealt with the secrets, or was told to let them out.
        return hidden.restrict(options.withSecrets())
                .withMarkers(located -> sharedMarkers.includes(located.marker().style()));
    }

    /** Changes when the holes, the withheld segments or the hidden claims do. 0 while no ground is to be hidden. */
    public long rulesFingerprint() {
        return hidden.fingerprint();
    }

    /** With those of the withheld segments. */
    public int hiddenGrids() {
        return hidden.grids().size()
                + hidden.segments().keySet().stream()
                        .mapToInt(Segment::gridCount)
                        .sum();
    }

    public long hiddenMarkers() {
        return map.markerCount() - markers().size();
    }

    /** Largest first. */
    public List<WithheldSegment> withheldSegments() {
        return hidden.segments().entrySet().stream()
                .map(each -> new WithheldSegment(
                        each.getKey(),
                        WithheldSegment.Reason.valueOf(each.getValue().name())))
                .toList();
    }

    /** What was withheld, as lines for the keeper; none if nothing was. They may name secrets: never publish them. */
    public List<String> summary() {
        if (rulesFingerprint() == 0 && hiddenMarkers() == 0) {
            return List.of();
        }
        List<String> lines = new ArrayList<>();
        lines.add("Kept private: " + Counts.plain(hiddenGrids(), "grid") + " and "
                + Counts.plain(hiddenMarkers(), "marker") + ".");
        SegmentCatalog all = SegmentCatalog.of(map);
        List<WithheldSegment> segments = withheldSegments();
        for (WithheldSegment each : segments.subList(0, Math.min(MOST_LISTED, segments.size()))) {
            Segment segment = each.segment();
            lines.add("Withheld whole: " + all.title(segment.id()) + " (segment " + segment.id() + ", "
                    + Counts.plain(segment.gridCount(), "grid") + "): "
                    + each.reason().explanation() + ".");
        }
        if (segments.size() > MOST_LISTED) {
            lines.add("Withheld whole: " + Counts.plain(segments.size() - MOST_LISTED, "more segment") + ".");
        }
        return lines;
    }

    public List<LocatedMarker> markers() {
        return markers.get();
    }

    /** Kinds and titles that draw on nothing hidden. */
    public SegmentCatalog catalog() {
        return catalog.get();
    }

    /** The entrances of a segment of which both ends go out. */
    public List<LocatedEntrance> entrancesFrom(SegmentId segment) {
        return catalog().layout().entrancesFrom(segment).stream()
                .filter(this::shows)
                .toList();
    }

    /** The segments that have ground left, measured by that ground alone: the default one, and then the largest first. */
    public List<Segment> segments() {
        Optional<SegmentId> first = map.defaultSegment().map(Segment::id);
        return map.segments().stream()
                .flatMap(segment -> whatIsLeftOf(segment).stream())
                .sorted(Comparator.comparing((Segment each) -> !first.equals(Optional.of(each.id())))
                        .thenComparingInt(each -> -each.gridCount()))
                .toList();
    }

    public Optional<Segment> segment(SegmentId id) {
        return map.segment(id).flatMap(this::whatIsLeftOf);
    }

    private Optional<Segment> whatIsLeftOf(Segment segment) {
        if (hidden.withholds(segment.id())) {
            return Optional.empty();
        }
        List<SegmentGrid> gone = cut.getOrDefault(segment.id(), List.of());
        int count = segment.gridCount() - gone.size();
        if (gone.stream().noneMatch(grid -> isOnEdge(grid, segment.bounds()))) {
            return Optional.of(new Segment(segment.id(), count, segment.bounds()));
        }
        return entries(segment.id()).stream()
                .map(entry -> GridBounds.of(entry.at()))
                .reduce(GridBounds::union)
                .map(bounds -> new Segment(segment.id(), count, bounds));
    }

    private static boolean isOnEdge(SegmentGrid grid, GridBounds bounds) {
        return grid.x() == bounds.minX()
                || grid.x() == bounds.maxX()
                || grid.y() == bounds.minY()
                || grid.y() == bounds.maxY();
    }

    public List<GridEntry> entries(SegmentId segment) {
        return map.entries(segment).stream().filter(this::shows).toList();
    }

    public List<GridEntry> entries(CellKey cell) {
        return map.entries(cell).stream().filter(this::shows).toList();
    }

    /** As {@link MapSnapshot#fingerprint}. */
    public OptionalLong fingerprint(CellKey key) {
        return hidden.withholds(key.segment())
                ? OptionalLong.empty()
                : cells.get().fingerprint(key);
    }

    /**
     * The cell, or empty where no shared ground lies under it.
     *
     * @throws MapException if the ground is damaged
     */
    public Optional<ZoomGrid> cell(CellKey key) {
        return hidden.withholds(key.segment()) ? Optional.empty() : cells.get().cell(key);
    }
}
