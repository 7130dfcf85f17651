package cairn.mapfile.internal.repair;

import static com.google.common.base.Preconditions.checkState;

import cairn.mapfile.Commit;
import cairn.mapfile.GridEntry;
import cairn.mapfile.ImportOptions;
import cairn.mapfile.Progress;
import cairn.mapfile.RepairReport;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.commit.MapState;
import cairn.mapfile.internal.commit.MapWriter;
import cairn.mapfile.internal.commit.Storage;
import cairn.mapfile.internal.commit.Transaction;
import cairn.mapfile.internal.index.Index;
import cairn.mapfile.internal.index.Row;
import cairn.mapfile.internal.merge.Importer;
import cairn.mapfile.internal.schema.Head;
import cairn.mapfile.internal.schema.Schema;
import cairn.mapfile.internal.schema.StoredGrid;
import cairn.mapfile.internal.schema.StoredMarker;
import cairn.mapfile.internal.schema.Tables;
import cairn.mapfile.internal.schema.TilesetNames;
import cairn.mapfile.internal.store.GridStore;
import cairn.mapfile.internal.store.RecordStore;
import cairn.mapfile.internal.store.Seal;
import cairn.mapfile.internal.upkeep.IndexWriter;
import cairn.mapfile.note.SecretPlace;
import cairn.mapfile.store.Batch;
import cairn.mapfile.store.DamagedRecordException;
import cairn.mapfile.store.ResCache;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;

/**
 * Fills an empty store with all that can be read of a damaged map. Every grid is checked against its fingerprint, and all
 * that the index derives is worked out again. Ids stay as they were; the history and tools' data are left behind.
 */
public final class Repair implements AutoCloseable {
    private static final int GRIDS_PER_BATCH = 1024;

    private final RecordStore damaged;
    private final GridStore damagedGrids;
    private final Executor executor;
    private final RecoveredRows recovered;
    private final TilesetNames tilesets = new TilesetNames();
    private final List<StoredGrid> saved = new ArrayList<>();
    private final List<GridEntry> lost = new ArrayList<>();

    public Repair(SalvageStore store, Executor executor) {
        this.executor = executor;
        damaged = new RecordStore(store);
        damagedGrids = new GridStore(damaged);
        recovered = new RecoveredRows(store, damaged, executor);
    }

    /** The target's head is at least the damaged store's. */
    public RepairReport writeTo(ResCache target, Clock clock, Progress progress) {
        for (List<StoredGrid> some : Iterables.partition(recovered.grids(), GRIDS_PER_BATCH)) {
            copy(some, target);
            progress.advance(
                    (double) (saved.size() + lost.size()) / recovered.grids().size());
        }
        List<StoredMarker> markers = recovered.tables().all(Schema.MARKERS, (key, in) -> StoredMarker.read(in));
        writePlainRows(target);
        try (Storage storage = Storage.over(target, executor, clock)) {
            MapWriter writer = new MapWriter(storage, clock);
            writer.write(this::placeGrids);
            int placedApart = importLabelledGrids(writer, clock);
            writer.write(transaction -> placeMarkers(transaction, markers));
            if (writer.state().head().grids() == 0 && recovered.totals().isEmpty()) {
                throw new MapException("nothing of a Cairn map can be read in it");
            }
            return report(writer.state(), markers.size(), placedApart);
        }
    }

    private void copy(List<StoredGrid> grids, ResCache target) {
        damaged.store().prefetch(Lists.transform(grids, grid -> RecordStore.gridName(grid.record())));
        Batch batch = new Batch();
        for (StoredGrid grid : grids) {
            String name = RecordStore.gridName(grid.record());
            try {
                var unused = tilesets.add(damagedGrids.read(grid));
                Seal.put(batch, name, damaged.require(name));
                saved.add(grid);
            } catch (DamagedRecordException e) {
                lost.add(grid.toEntry());
            }
        }
        target.stage(batch);
    }

    /** Starts the map with the rows that no other depends on: locations, forwards, secrets, sources and the like. */
    private void writePlainRows(ResCache target) {
        List<Row> rows = recovered.rows().rows();
        long lastSegmentId = recovered.totals().map(Head.Totals::lastSegmentId).orElse(0L);
        long lastMarkerId = recovered.totals().map(Head.Totals::lastMarkerId).orElse(0L);
        for (Row row : rows) {
            ByteReader value = new ByteReader(row.value());
            switch (row.key().table()) {
                case Schema.LOCATIONS, Schema.FORWARDS -> {
                    if (row.key().minor() == 0) {
                        lastSegmentId = Math.max(
                                lastSegmentId,
                                Schema.readCoordinate(value).segment().value());
                    }
                }
                case Schema.MARKERS, Schema.RETIRED_MARKERS ->
                    lastMarkerId = Math.max(
                            lastMarkerId, StoredMarker.read(value).marker().id().value());
                default -> {}
            }
        }
        long revision = recovered.revision();
        Head head = new Head(
                revision,
                0,
                recovered.genus(),
                new Head.Totals(0, 0, 0, recovered.tables().notes().secrets().size(), lastSegmentId, lastMarkerId),
                revision,
                new Head.Past(revision, revision, 0, 0, 0),
                Index.unstored());
        Batch batch = new Batch().sync();
        long storeHead = target.head();
        IndexWriter.put(
                batch, storeHead + 1, head, rows.stream().filter(this::isPlain).toList());
        checkState(target.commit(storeHead, batch), "the new map has another writer");
    }

    private boolean isPlain(Row row) {
        return switch (row.key().table()) {
            case Schema.MARKERS -> false;
            // Without its place, such a row would make every list of its table fail.
            case Schema.RETIRED_MARKERS ->
                recovered
                        .tables()
                        .resolve(StoredMarker.read(new ByteReader(row.value()))
                                .marker()
                                .place())
                        .isPresent();
            default -> true;
        };
    }

    private Transaction placeGrids(Transaction transaction) {
        Tables tables = transaction.tables();
        for (StoredGrid grid : saved) {
            if (tables.entryAt(grid.at()).isPresent()) {
                lost.add(grid.toEntry());
            } else if (tables.lastCoordinateOf(grid.id()).equals(Optional.of(grid.at()))) {
                transaction.grids().restore(grid);
            } else {
                transaction.grids().add(grid);
            }
        }
        transaction.addTilesets(tilesets);
        transaction.describe(Commit.Kind.REPAIR, "ground");
        return transaction;
    }

    private int importLabelledGrids(MapWriter writer, Clock clock) {
        boolean allTraced = recovered
                .totals()
                .map(totals -> totals.grids() <= recovered.grids().size())
                .orElse(recovered.journalIsWhole());
        if (allTraced) {
            return 0;
        }
        Tables tables = writer.state().tables();
        Set<GridId> traced = recovered.grids().stream().map(StoredGrid::id).collect(Collectors.toSet());
        LabelledGrids source = new LabelledGrids(
                damaged,
                recovered::wasWithdrawn,
                label -> !traced.contains(label.id()) && !tables.sources().wasForgotten(label.id(), label.time()),
                id -> tables.entryOf(id).isPresent());
        return source.isEmpty()
                ? 0
                : Importer.run(writer, List.of(source), ImportOptions.DEFAULT, clock.millis())
                        .added();
    }

    private static Transaction placeMarkers(Transaction transaction, List<StoredMarker> markers) {
        markers.stream()
                .filter(stored ->
                        transaction.tables().resolve(stored.marker().place()).isPresent())
                .forEach(transaction.markers()::restore);
        transaction.describe(Commit.Kind.REPAIR, "markers");
        return transaction;
    }

    private RepairReport report(MapState map, int markersFound, int placedApart) {
        Head head = map.head();
        Optional<Head.Totals> had = recovered.totals();
        List<SecretPlace> secrets = map.tables().notes().secrets();
        boolean secretsKnown = had.map(totals -> totals.secrets() <= secrets.size())
                        .orElse(recovered.journalIsWhole())
                && secrets.stream()
                        .allMatch(secret -> map.tables().resolve(secret.place()).isPresent());
        return new RepairReport(
                head.grids(),
                head.segments(),
                head.markers(),
                lost,
                Math.max(0, had.map(Head.Totals::grids).orElse(0L) - head.grids() - lost.size()),
                Math.max(0, had.map(Head.Totals::markers).orElse((long) markersFound) - head.markers()),
                placedApart,
                had.isPresent() || recovered.journalIsWhole(),
                secretsKnown,
                recovered.damage());
    }

    @Override
    public void close() {
        damaged.close();
    }
}
