package cairn.mapfile;

import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.TileContent;
import cairn.mapfile.grid.ZoomGrid;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.commit.MapState;
import cairn.mapfile.internal.commit.Storage;
import cairn.mapfile.internal.export.Exporter;
import cairn.mapfile.internal.export.SnapshotSource;
import cairn.mapfile.internal.index.Key;
import cairn.mapfile.internal.journal.Journal;
import cairn.mapfile.internal.journal.Summary;
import cairn.mapfile.internal.marker.EqualMarkers;
import cairn.mapfile.internal.merge.StoredProvenance;
import cairn.mapfile.internal.schema.Head;
import cairn.mapfile.internal.schema.MarkerIdentity;
import cairn.mapfile.internal.schema.Schema;
import cairn.mapfile.internal.schema.Stamp;
import cairn.mapfile.internal.schema.StoredGrid;
import cairn.mapfile.internal.schema.StoredMarker;
import cairn.mapfile.internal.schema.Tables;
import cairn.mapfile.internal.schema.TilesetFilter;
import cairn.mapfile.internal.secret.SecretHoles;
import cairn.mapfile.internal.undo.Undoer;
import cairn.mapfile.internal.upkeep.Audit;
import cairn.mapfile.internal.upkeep.Backup;
import cairn.mapfile.internal.zoom.CellSweep;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerId;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.note.LocatedEntrance;
import cairn.mapfile.note.Provenance;
import cairn.mapfile.note.SecretPlace;
import cairn.mapfile.source.MapSource;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A map as it was after one commit. It never changes, holds no lock, and may be kept and shared between threads for as long
 * as its {@link MapFile} is open.
 *
 * <p>The counts, the revision, the genus and {@link #peek} answer from memory. The other methods may read the store, but
 * never wait for a writer. Those that return a {@link Lookup} report damage in it; the rest throw {@link MapException}.
 */
public final class MapSnapshot {
    private final MapState state;
    private final Storage storage;
    private final Head head;
    private final Tables tables;

    MapSnapshot(MapState state) {
        this.state = state;
        storage = state.storage();
        head = state.head();
        tables = state.tables();
    }

    /** How many commits led here. */
    public long revision() {
        return head.revision();
    }

    /** Tells this map from others, and is the same in its backups. It is 0 until the first commit. */
    public long id() {
        return head.id();
    }

    /** Whether both come from one open {@link MapFile}, so that their revisions and segment ids can be compared. */
    public boolean isOfSameMapAs(MapSnapshot other) {
        return storage.equals(other.storage);
    }

    /** The world that this is a map of, once a login or a client's database has told. */
    public Optional<String> genus() {
        return head.genus().isEmpty() ? Optional.empty() : Optional.of(head.genus());
    }

    public long gridCount() {
        return head.grids();
    }

    public long segmentCount() {
        return head.segments();
    }

    public long markerCount() {
        return head.markers();
    }

    /** Largest first, then oldest. */
    public List<Segment> segments() {
        return tables.segments().stream()
                .sorted(Comparator.comparingInt(Segment::gridCount).reversed())
                .toList();
    }

    /** The one to show or share when none is named: the largest, passing over those that may be of another world. */
    public Optional<Segment> defaultSegment() {
        List<Segment> all = segments();
        return all.stream()
                .filter(segment -> !tables.notes().note(segment.id()).unrelated())
                .findFirst()
                .or(() -> all.stream().findFirst());
    }

    /** Empty for a segment that was merged away or has no ground left. */
    public Optional<Segment> segment(SegmentId id) {
        return tables.segment(id);
    }

    /** Where a grid is, if the map has it. */
    public Optional<SegmentGrid> locate(GridId id) {
        return tables.entryOf(id).map(StoredGrid::at);
    }

    /** The tile that a place names. It still resolves after its grid has been displaced or undone. */
    public Optional<SegmentTile> resolve(Place place) {
        return tables.resolve(place);
    }

    /** The lasting address of a tile: on its own grid or, if that is unexplored, on the nearest in its segment. */
    public Optional<Place> placeOf(SegmentTile tile) {
        return tables.placeOf(tile);
    }

    /** Today's coordinate of the same ground, through any joins since. */
    public SegmentGrid forward(SegmentGrid old) {
        return tables.forward(old);
    }

    /** Today's coordinate of the same ground, through any joins since. */
    public SegmentTile forward(SegmentTile old) {
        return tables.forward(old);
    }

    /** Where segments that are apart are known to meet. */
    public List<SegmentLink> links() {
        return tables.links();
    }

    public Optional<GridEntry> entryAt(SegmentGrid at) {
        return tables.entryAt(at).map(StoredGrid::toEntry);
    }

    /** From the index, with no grid read. Near grids come together. */
    public List<GridEntry> entries(SegmentId segment) {
        return toEntries(tables.entries(segment));
    }

    /** From the index, with no grid read. */
    public List<GridEntry> entries(CellKey cell) {
        return toEntries(tables.entries(cell));
    }

    /** How many grids lie under a cell, from one row of the index. */
    public int gridCount(CellKey cell) {
        return tables.stamp(cell).grids();
    }

    /** The name of every tileset that a grid of this map has, or once had. */
    public Set<String> tilesets() {
        return Set.copyOf(tables.tilesets());
    }

    /** The grids under a cell that have any of these tilesets, and a few that have none. No grid is read. */
    public List<GridEntry> entriesHolding(CellKey cell, Collection<String> tilesets) {
        List<TilesetFilter> wanted = tilesets.stream().map(TilesetFilter::of).toList();
        return toEntries(tables.entries(cell).stream()
                .filter(grid -> wanted.stream().anyMatch(grid.content().tilesets()::mayContain))
                .toList());
    }

    private static List<GridEntry> toEntries(List<StoredGrid> grids) {
        return grids.stream().map(StoredGrid::toEntry).toList();
    }

    /** The ground that the entry describes. Absent if this snapshot does not hold it, as with another map's entry. */
    public Lookup<Grid> grid(GridEntry entry) {
        return lookup(() -> tables.entryAt(entry.at())
                .filter(stored -> stored.id().equals(entry.id()))
                .or(() -> tables.entryOf(entry.id()))
                .filter(stored -> stored.fingerprint() == entry.fingerprint())
                .map(storage.grids()::get));
    }

    public Lookup<Grid> grid(GridId id) {
        return lookup(() -> tables.entryOf(id).map(storage.grids()::get));
    }

    public Lookup<Grid> grid(SegmentGrid at) {
        return lookup(() -> tables.entryAt(at).map(storage.grids()::get));
    }

    /** The tileset and the height at a tile. */
    public Lookup<TileContent> tile(SegmentTile at) {
        return grid(at.grid())
                .map(grid -> grid.tile(Math.floorMod(at.x(), Grid.SIDE), Math.floorMod(at.y(), Grid.SIDE)));
    }

    /** A checksum of the ground under a cell and of where it lies, from the index alone. Empty if none is explored. */
    public OptionalLong fingerprint(CellKey cell) {
        Stamp stamp = tables.stamp(cell);
        return stamp.grids() == 0 ? OptionalLong.empty() : OptionalLong.of(stamp.fingerprint());
    }

    /** A cell of any level, matching this snapshot's grids. One that is not stored yet is built, on several threads. */
    public Lookup<ZoomGrid> cell(CellKey cell) {
        return lookup(() -> storage.cells().get(tables, cell));
    }

    /** As {@link #cell}, but faster for one pass over much ground, from north to south. Damage throws. */
    public Function<CellKey, Optional<ZoomGrid>> cellSweep() {
        return new CellSweep(storage.cells(), tables);
    }

    /** Whether {@link #cell} would find the cell stored, and have nothing to build. */
    public boolean isCellReady(CellKey cell) {
        return storage.cells().isReady(tables, cell);
    }

    /** Oldest first. Snapshots return the same list until a marker can have changed. */
    public List<LocatedMarker> markers() {
        return state.markers();
    }

    public Optional<Marker> marker(MarkerId id) {
        return tables.marker(id).map(StoredMarker::marker);
    }

    /** The marker that one like this would repeat. */
    public Optional<Marker> equalMarker(String name, MarkerStyle style, Place place) {
        return tables.resolve(place)
                .flatMap(tile -> new EqualMarkers(tables).find(MarkerIdentity.of(name, style, tile)));
    }

    /** Whether sync and upload may send it: the game's icons always, and other markers once {@link #sharedMarkers shared}. */
    public boolean isShared(Marker marker) {
        return marker.style() instanceof MarkerStyle.Icon
                || toolData(Schema.SHARED_MARKERS_SPACE, marker.id().value()).isPresent();
    }

    /** Those given to {@link MapFile#shareMarkers}, and the village's. Some may have been removed since. */
    public Set<MarkerId> sharedMarkers() {
        return toolData(Schema.SHARED_MARKERS_SPACE).keySet().stream()
                .map(MarkerId::new)
                .collect(ImmutableSet.toImmutableSet());
    }

    /** Whether the player has given it another name than it came with. */
    public boolean wasRenamed(MarkerId id) {
        return tables.marker(id)
                .filter(stored -> stored.edit() == StoredMarker.Edit.RENAMED)
                .isPresent();
    }

    /** Snapshots return the same list until an entrance can have changed or moved. */
    public List<LocatedEntrance> entrances() {
        return state.entrances();
    }

    /** Those in force. A marker that was made secret, moved and made secret again has two. */
    public List<SecretPlace> secrets() {
        return head.totals().secrets() == 0 ? List.of() : tables.notes().secrets();
    }

    /** Those that the keeper has removed, and not added again. One whose adding was undone is not among them. */
    public List<SecretPlace> releasedSecrets() {
        return tables.notes().releasedSecrets();
    }

    /** The names that the keeper gave to today's segments. */
    public Map<SegmentId, String> segmentNames() {
        return tables.notes().segmentNames();
    }

    /** Finds a segment by its name, or by that of one which was joined to it. Case does not matter. */
    public Optional<SegmentId> segmentNamed(String name) {
        return tables.notes().segmentNamed(name);
    }

    /** The segments that the keeper lets leave although the map cannot place them. */
    public Set<SegmentId> sharedSegments() {
        return tables.notes().sharedSegments();
    }

    /** Who brought what. */
    public Provenance provenance() {
        return new StoredProvenance(state);
    }

    /** One value that a tool has stored with {@link MapFile#putToolData}. */
    public Optional<byte[]> toolData(long space, long key) {
        return tables.value(new Key(Schema.TOOL_DATA, space, key)).map(ByteReader::rest);
    }

    /** All the values of one space, by key. */
    public Map<Long, byte[]> toolData(long space) {
        return ImmutableMap.copyOf(
                tables.under(Schema.TOOL_DATA, space, (key, in) -> Map.entry(key.minor(), in.rest())));
    }

    /** The entry that {@link MapFile#undo} would take back. */
    public Optional<Commit> nextUndo() {
        return Undoer.Direction.UNDO.next(state);
    }

    /** The entry that {@link MapFile#redo} would make again. */
    public Optional<Commit> nextRedo() {
        return Undoer.Direction.REDO.next(state);
    }

    /** One commit of the journal, recording included. Empty if it is not among those since the last compaction. */
    public Optional<Commit> commit(long revision) {
        return revision > head.past().checkpoint() && revision <= head.revision()
                ? Optional.of(Journal.commit(storage.records(), revision))
                : Optional.empty();
    }

    /** The grids that later commits changed in any way, be it only in time or sources. Empty if too many to list. */
    public Optional<Set<GridId>> gridsTouchedSince(long revision) {
        Summary summary = Journal.summarise(storage.records(), head, revision);
        return summary.tooMany() ? Optional.empty() : Optional.of(Set.copyOf(summary.grids()));
    }

    /** The latest commits, newest first, without the recording steps that joined nothing. */
    public List<Commit> history(int limit) {
        return tables.history().stream().limit(limit).toList();
    }

    /** What the commits after that revision changed. */
    public Changes changesSince(long revision) {
        return Journal.changes(storage.records(), head, revision);
    }

    /** For a map across a network. */
    public ReadAhead readAhead() {
        return new ReadAhead(state);
    }

    /** The main questions again, for a thread that must not touch the disk. */
    public Peek peek() {
        return new Peek(storage, head.index());
    }

    /** Writes a {@code .hmap} beside the target, syncs it, and only then renames it: a failure leaves the old file. Secrets stay in unless the options say otherwise. */
    @CanIgnoreReturnValue
    public ExportReport exportTo(Path file, ExportOptions options) {
        return new Exporter(state, SecretHoles.obeyedBy(options, this)).writeTo(file);
    }

    /** What {@link #exportTo} would write, as a source for another map's import, with the markers removed from this one. */
    public MapSource asSource(String name, ExportOptions options) {
        return new SnapshotSource(name, state, SecretHoles.obeyedBy(options, this));
    }

    /**
     * Copies the map as of this snapshot to a new file: secrets, sources, history and undo included. Others may go on
     * writing meanwhile. Refuses a target that exists, and a map whose ground is damaged.
     */
    public void backupTo(Path file, Progress progress) {
        Backup.write(state, file, progress);
    }

    /** Reads the whole map from the store, past every cache, and audits its structure and checksums. */
    public CheckReport check() {
        return new Audit(storage, head).run();
    }

    static <T> Lookup<T> lookup(Supplier<Optional<T>> search) {
        try {
            return search.get().<Lookup<T>>map(Lookup.Found::new).orElseGet(Lookup.Absent::new);
        } catch (MapException e) {
            return new Lookup.Damaged<>(e);
        }
    }

    MapState state() {
        return state;
    }
}
