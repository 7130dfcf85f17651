package cairn.mapfile.internal.schema;

import cairn.mapfile.Commit;
import cairn.mapfile.Segment;
import cairn.mapfile.SegmentLink;
import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.index.Key;
import cairn.mapfile.internal.index.Row;
import cairn.mapfile.internal.index.Rows;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.MarkerId;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.BiFunction;
import java.util.function.ToLongFunction;

/** Typed reads of the index's tables, over a snapshot or over a transaction in progress. */
public final class Tables {
    private final Rows rows;

    public Tables(Rows rows) {
        this.rows = rows;
    }

    public Optional<StoredGrid> entryAt(SegmentGrid at) {
        return value(Schema.gridKey(at)).map(in -> StoredGrid.read(at, in));
    }

    /** Empty if the grid was never stored, and also if it has been displaced or undone. */
    public Optional<StoredGrid> entryOf(GridId id) {
        return lastCoordinateOf(id)
                .flatMap(this::entryAt)
                .filter(entry -> entry.id().equals(id));
    }

    public Optional<Location> location(GridId id) {
        return value(Schema.key(Schema.LOCATIONS, id.value())).map(Schema::readLocation);
    }

    /** Where the grid is or, if it has been displaced or undone, where it would be. */
    public Optional<SegmentGrid> lastCoordinateOf(GridId id) {
        return location(id).map(location -> forward(location.at()));
    }

    public SegmentGrid forward(SegmentGrid at) {
        SegmentGrid current = at;
        for (Optional<Shift> shift = shiftOf(at.segment()); shift.isPresent(); shift = shiftOf(current.segment())) {
            current = shift.get().apply(current);
        }
        return current;
    }

    public SegmentId forward(SegmentId segment) {
        return forward(new SegmentGrid(segment, 0, 0)).segment();
    }

    public SegmentTile forward(SegmentTile old) {
        SegmentTile oldCorner = old.grid().corner();
        return forward(old.grid()).corner().plus(old.x() - oldCorner.x(), old.y() - oldCorner.y());
    }

    /** Where a segment went, if it has been joined to another. */
    public Optional<Shift> shiftOf(SegmentId segment) {
        return value(Schema.key(Schema.FORWARDS, segment.value())).map(Schema::readShift);
    }

    /** In today's coordinates, without those whose segments have been joined since. */
    public List<SegmentLink> links() {
        return all(Schema.LINKS, (key, in) -> Schema.readLink(in)).stream()
                .map(link -> new SegmentLink(forward(link.one()), forward(link.other())))
                .filter(link -> !link.one().segment().equals(link.other().segment()))
                .distinct()
                .toList();
    }

    public Optional<SegmentTile> resolve(Place place) {
        return lastCoordinateOf(place.grid()).map(grid -> grid.corner().plus(place.dx(), place.dy()));
    }

    /** On the tile's own grid or, if that is unexplored, on the nearest in its segment. */
    public Optional<Place> placeOf(SegmentTile old) {
        SegmentTile tile = forward(old);
        SegmentGrid at = tile.grid();
        return entryAt(at)
                .or(() -> leastGrid(at.segment(), cell -> squaredDistance(at, cell))
                        .flatMap(grid -> entryAt(grid.corner())))
                .map(anchor -> new Place(
                        anchor.id(),
                        tile.x() - anchor.at().corner().x(),
                        tile.y() - anchor.at().corner().y()));
    }

    private static long squaredDistance(SegmentGrid from, CellKey to) {
        long dx = (long) from.x() - Ints.constrainToRange(from.x(), to.x(), to.x() + to.size() - 1);
        long dy = (long) from.y() - Ints.constrainToRange(from.y(), to.y(), to.y() + to.size() - 1);
        return dx * dx + dy * dy;
    }

    /**
     * The segment's grid with the least value, by a best-first search down its quadtree, which reads few of them.
     *
     * @param bound the least value that any grid under a cell can have
     */
    public Optional<CellKey> leastGrid(SegmentId segment, ToLongFunction<CellKey> bound) {
        Queue<CellKey> open =
                new PriorityQueue<>(Comparator.comparingLong(bound).thenComparingInt(CellKey::level));
        open.addAll(topCells(segment));
        CellKey best = open.poll();
        for (; best != null && best.level() > 0; best = open.poll()) {
            best.children().stream().filter(child -> stamp(child).grids() > 0).forEach(open::add);
        }
        return Optional.ofNullable(best);
    }

    public List<StoredGrid> entries(SegmentId segment) {
        return under(Schema.GRIDS, segment.value(), Schema::readEntry);
    }

    public List<StoredGrid> entries(CellKey cell) {
        SegmentGrid last = cell.corner().plus(cell.size() - 1, cell.size() - 1);
        return between(Schema.gridKey(cell.corner()), Schema.gridKey(last), Schema::readEntry);
    }

    public List<StoredGrid> allEntries() {
        return all(Schema.GRIDS, Schema::readEntry);
    }

    public Optional<Segment> segment(SegmentId id) {
        return value(Schema.key(Schema.SEGMENTS, id.value())).map(in -> Schema.readSegment(id, in));
    }

    public List<Segment> segments() {
        return all(Schema.SEGMENTS, (key, in) -> Schema.readSegment(new SegmentId(key.major()), in));
    }

    public Stamp stamp(CellKey cell) {
        Optional<Stamp> stamp = cell.level() == 0
                ? entryAt(cell.corner()).map(Stamp::of)
                : value(Schema.stampKey(cell)).map(Stamp::read);
        return stamp.orElse(Stamp.NONE);
    }

    /** Every cell from level 1 up that has ground under it. */
    public Map<CellKey, Stamp> stamps() {
        Map<CellKey, Stamp> stamps = new HashMap<>();
        for (Row row : rows.range(Key.first(Schema.STAMPS), Key.last(Schema.stampTable(CellKey.MAX_LEVEL)))) {
            CellKey cell =
                    CellKey.containing(Schema.coordinateOf(row.key()), row.key().table() - Schema.STAMPS + 1);
            stamps.put(cell, Stamp.read(new ByteReader(row.value())));
        }
        return stamps;
    }

    public Optional<StoredMarker> marker(MarkerId id) {
        return value(Schema.key(Schema.MARKERS, id.value())).map(StoredMarker::read);
    }

    /** Oldest first. */
    public List<LocatedMarker> markers() {
        return located(all(Schema.MARKERS, (key, in) -> StoredMarker.read(in)));
    }

    public List<LocatedMarker> markersLike(long likeness) {
        return located(under(Schema.MARKER_LIKENESSES, likeness, (key, in) -> requireMarker(key.minor())));
    }

    /** Markers as they were before the player deleted, renamed or moved them. */
    public List<LocatedMarker> retiredMarkers() {
        return located(all(Schema.RETIRED_MARKERS, (key, in) -> StoredMarker.read(in)));
    }

    public List<LocatedMarker> retiredMarkersLike(long likeness) {
        return located(under(Schema.RETIRED_MARKERS, likeness, (key, in) -> StoredMarker.read(in)));
    }

    /** A key for each marker, in order: the major number is its likeness, and the minor its id. */
    public List<Key> likenessKeys() {
        return all(Schema.MARKER_LIKENESSES, (key, in) -> key);
    }

    private StoredMarker requireMarker(long id) {
        return marker(new MarkerId(id))
                .orElseThrow(() -> new MapException("the map is damaged: marker " + id + " is missing"));
    }

    private List<LocatedMarker> located(List<StoredMarker> markers) {
        if (markers.isEmpty()) {
            return List.of();
        }
        rows.prefetch(markers.stream()
                .map(stored -> Schema.key(
                        Schema.LOCATIONS, stored.marker().place().grid().value())));
        Map<GridId, SegmentTile> corners = new HashMap<>();
        return markers.stream()
                .map(StoredMarker::marker)
                .map(marker -> {
                    SegmentTile corner = corners.computeIfAbsent(
                            marker.place().grid(),
                            grid -> lastCoordinateOf(grid)
                                    .orElseThrow(() -> new MapException(
                                            "the map is damaged: marker " + marker.id() + " has no place"))
                                    .corner());
                    return new LocatedMarker(
                            marker,
                            corner.plus(marker.place().dx(), marker.place().dy()));
                })
                .toList();
    }

    /** Newest first. */
    public List<Commit> history() {
        return Lists.reverse(all(Schema.HISTORY, (key, in) -> Schema.readCommit(in)));
    }

    public Optional<HistoryEntry> historyEntry(long revision) {
        return value(Schema.key(Schema.HISTORY, revision)).map(HistoryEntry::read);
    }

    /** The cells of the top level that have ground of this segment. */
    private List<CellKey> topCells(SegmentId segment) {
        return under(
                Schema.stampTable(CellKey.MAX_LEVEL),
                segment.value(),
                (key, in) -> CellKey.containing(Schema.coordinateOf(key), CellKey.MAX_LEVEL));
    }

    /** The name of every tileset that a stored grid has, or once had. */
    public List<String> tilesets() {
        return all(Schema.TILESETS, (key, in) -> in.str());
    }

    /** Who brought what. */
    public SourceTables sources() {
        return new SourceTables(this);
    }

    /** What the keeper knows. */
    public NoteTables notes() {
        return new NoteTables(this);
    }

    public Optional<ByteReader> value(Key key) {
        return Optional.ofNullable(rows.get(key)).map(ByteReader::new);
    }

    public <T> List<T> all(int table, BiFunction<Key, ByteReader, T> decode) {
        return between(Key.first(table), Key.last(table), decode);
    }

    public <T> List<T> under(int table, long major, BiFunction<Key, ByteReader, T> decode) {
        return between(new Key(table, major, Long.MIN_VALUE), new Key(table, major, Long.MAX_VALUE), decode);
    }

    <T> List<T> between(Key from, Key to, BiFunction<Key, ByteReader, T> decode) {
        List<Row> found = rows.range(from, to);
        List<T> decoded = new ArrayList<>(found.size());
        for (Row row : found) {
            decoded.add(decode.apply(row.key(), new ByteReader(row.value())));
        }
        return Collections.unmodifiableList(decoded);
    }
}
