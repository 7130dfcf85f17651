package cairn.mapfile.internal.migration;

import cairn.mapfile.Commit;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.index.Draft;
import cairn.mapfile.internal.index.Index;
import cairn.mapfile.internal.index.Key;
import cairn.mapfile.internal.index.Row;
import cairn.mapfile.internal.migration.FormatOne.GridRow;
import cairn.mapfile.internal.migration.FormatOne.MarkerRow;
import cairn.mapfile.internal.parallel.Pipeline;
import cairn.mapfile.internal.schema.Fingerprint;
import cairn.mapfile.internal.schema.GridContent;
import cairn.mapfile.internal.schema.GridVersion;
import cairn.mapfile.internal.schema.GridVersion.Played;
import cairn.mapfile.internal.schema.Head;
import cairn.mapfile.internal.schema.HistoryEntry;
import cairn.mapfile.internal.schema.Holding;
import cairn.mapfile.internal.schema.MarkerHolding;
import cairn.mapfile.internal.schema.MarkerIdentity;
import cairn.mapfile.internal.schema.Schema;
import cairn.mapfile.internal.schema.StoredGrid;
import cairn.mapfile.internal.schema.StoredMarker;
import cairn.mapfile.internal.schema.TilesetFilter;
import cairn.mapfile.internal.schema.TilesetNames;
import cairn.mapfile.internal.store.GridStore;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerId;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.store.Batch;
import cairn.mapfile.store.DamagedRecordException;
import com.google.common.collect.Lists;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;

/**
 * Turns the rows of format 1 into today's.
 *
 * <p>Format 1 knew no sources. A grid or a marker that an import wrote last is credited to a source named as that import
 * is in the history, and any other grid to play.
 */
final class Conversion {
    private static final int GRIDS_PER_TASK = 256;

    private final GridStore grids;
    private final Draft draft = new Draft(Index.unstored());
    private final NavigableMap<Long, Commit> history = new TreeMap<>();
    private final Map<Long, MarkerRow> retiredByRevision = new HashMap<>();
    private final Map<MarkerId, String> formerNames = new HashMap<>();
    private final TilesetNames tilesets = new TilesetNames();

    Conversion(List<Row> rows, GridStore grids, Executor executor) {

        this.grids = grids;
        Map<Integer, List<Row>> tables =
                rows.stream().collect(Collectors.groupingBy(row -> row.key().table()));
        for (Row row : take(tables, Schema.HISTORY)) {
            history.put(row.key().major(), Schema.readCommit(new ByteReader(row.value())));
        }
        take(tables, Schema.RETIRED_MARKERS).forEach(this::convertRetired);
        take(tables, Schema.MARKERS).forEach(this::convertMarker);
        tables.remove(Schema.MARKER_LIKENESSES);
        convertGrids(take(tables, Schema.GRIDS), executor);
        tables.values().forEach(same -> same.forEach(row -> draft.put(row.key(), row.value())));
    }

    private static List<Row> take(Map<Integer, List<Row>> tables, int table) {
        return Objects.requireNonNullElse(tables.remove(table), List.of());
    }

    /** All that has been converted, in order. */
    List<Row> rows() {
        tilesets.writeTo(draft);
        return draft.rows();
    }

    /** Converts the history, puts what undoes it in the batch, and returns the new head but for its index. */
    Head convertHistory(FormatOne old, Batch batch) {
        Head head = old.head();
        long undoTop = 0;
        for (Commit commit : history.values()) {
            boolean stands = commit.kind().isUndoable() && !commit.undone();
            HistoryEntry entry = HistoryEntry.of(commit, stands ? undoTop : 0);
            draft.put(entry.key(), entry.toBytes());
            undoTop = stands ? commit.revision() : undoTop;
        }
        long undoFloor = new UndoConversion(old, this, draft).convert(List.copyOf(history.values()), batch);
        // Plain recording is all that the history leaves out.
        long lastRecorded = head.revision();
        while (history.containsKey(lastRecorded) && !isOfKind(lastRecorded, Commit.Kind.JOIN)) {
            lastRecorded--;
        }
        return new Head(
                head.revision(),
                Fingerprint.of(head.genus()
                        + (history.isEmpty()
                                ? ""
                                : history.firstEntry().getValue().time())),
                head.genus(),
                head.totals(),
                head.markerRevision(),
                new Head.Past(head.revision(), undoFloor, lastRecorded, undoTop, 0),
                head.index());
    }

    private void convertGrids(List<Row> rows, Executor executor) {
        try (Pipeline<List<StoredGrid>> pipeline = new Pipeline<>(executor, some -> some.forEach(this::put))) {
            for (List<Row> some : Lists.partition(rows, GRIDS_PER_TASK)) {
                pipeline.submit(() -> some.stream()
                        .map(row -> {
                            GridRow grid = GridRow.read(new ByteReader(row.value()));
                            return new StoredGrid(grid.id(), Schema.coordinateOf(row.key()), version(grid));
                        })
                        .toList());
            }
            pipeline.finish();
        }
    }

    private void put(StoredGrid grid) {
        draft.put(Schema.gridKey(grid.at()), grid.toBytes());
        hold(grid.id(), grid.version());
    }

    /** Credits a version to the import that wrote it, if one did and that source has no newer. */
    void hold(GridId id, GridVersion version) {
        importAt(version.revision()).ifPresent(commit -> {
            GridContent content = version.content();
            Holding holding = new Holding(
                    id, source(commit), version.time(), content.fingerprint(), content.record(), commit.time());
            if (draft.get(holding.key()) == null) {
                draft.put(holding.key(), holding.toBytes());
            }
        });
    }

    /** Reads the grid, for its tilesets. Thread-safe. */
    GridVersion version(GridRow grid) {
        TilesetFilter filter;
        try {
            filter = tilesets.add(grids.read(grid.record(), grid.fingerprint()));
        } catch (DamagedRecordException e) {
            filter = TilesetFilter.ANY;
        }
        Optional<Commit> imported = importAt(grid.revision());
        return new GridVersion(
                new GridContent(grid.fingerprint(), grid.record(), filter),
                grid.time(),
                grid.revision(),
                imported.map(Commit::time).orElse(grid.time()),
                imported.isPresent() ? Played.NEVER : Played.THIS_CONTENT);
    }

    private void convertRetired(Row row) {
        MarkerRow retired = MarkerRow.read(new ByteReader(row.value()));
        retiredByRevision.put(retired.revision(), retired);
        formerNames.putIfAbsent(retired.marker().id(), retired.marker().name());
        Key key = new Key(Schema.RETIRED_MARKERS, MarkerIdentity.likenessOf(retired.marker()), retired.revision());
        draft.put(key, marker(retired).toBytes());
    }

    /** The marker as it was before that commit deleted, renamed or moved it, and the key of the row that says so. */
    Optional<Map.Entry<Key, StoredMarker>> retiredBy(long revision) {
        return Optional.ofNullable(retiredByRevision.get(revision))
                .map(row -> Map.entry(
                        new Key(Schema.RETIRED_MARKERS, MarkerIdentity.likenessOf(row.marker()), revision),
                        marker(row)));
    }

    private void convertMarker(Row row) {
        StoredMarker stored = marker(MarkerRow.read(new ByteReader(row.value())));
        draft.put(row.key(), stored.toBytes());
        draft.put(Schema.likenessKey(stored.marker()), new byte[1]);
        importAt(stored.revision()).ifPresent(commit -> {
            MarkerHolding holding = new MarkerHolding(stored.marker().id(), source(commit), commit.time());
            draft.put(holding.key(), holding.toBytes());
        });
    }

    StoredMarker marker(MarkerRow row) {
        Marker marker = row.marker();
        Marker.Origin origin = marker.style() instanceof MarkerStyle.Icon ? Marker.Origin.SERVER : Marker.Origin.PLAYER;
        boolean imported = isOfKind(row.revision(), Commit.Kind.IMPORT);
        boolean renamed = !formerNames.getOrDefault(marker.id(), marker.name()).equals(marker.name());
        return new StoredMarker(
                new Marker(
                        marker.id(),
                        marker.name(),
                        marker.style(),
                        marker.place(),
                        marker.time(),
                        imported ? Marker.Origin.IMPORT : origin),
                row.revision(),
                imported ? 0 : marker.time(),
                renamed ? StoredMarker.Edit.RENAMED : StoredMarker.Edit.NONE);
    }

    private long source(Commit imported) {
        long id = Holding.sourceId(imported.description());
        draft.set(
                Schema.key(Schema.SOURCES, id),
                new ByteWriter().str(imported.description()).toByteArray());
        return id;
    }

    private Optional<Commit> importAt(long revision) {
        return Optional.ofNullable(history.get(revision)).filter(commit -> commit.kind() == Commit.Kind.IMPORT);
    }

    private boolean isOfKind(long revision, Commit.Kind kind) {
        Commit commit = history.get(revision);
        return commit != null && commit.kind() == kind;
    }
}
