package cairn.mapfile.internal.merge;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.internal.commit.MapWriter;
import cairn.mapfile.internal.commit.Storage;
import cairn.mapfile.internal.commit.Transaction;
import cairn.mapfile.internal.schema.Fingerprint;
import cairn.mapfile.internal.schema.GridContent;
import cairn.mapfile.internal.schema.StoredGrid;
import cairn.mapfile.internal.schema.TilesetNames;
import cairn.mapfile.internal.store.GridLabel;
import cairn.mapfile.internal.store.RecordPacker;
import cairn.mapfile.internal.store.RecordStore;
import cairn.mapfile.store.Batch;
import com.google.common.base.Suppliers;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The grid records that one import writes before its commit, under numbers that nothing refers to yet. Thread-safe. */
final class StagingArea {
    private final Storage storage;
    private final boolean dryRun;
    private final Supplier<Long> ticket;
    private final AtomicInteger serials = new AtomicInteger();
    private final TilesetNames tilesets = new TilesetNames();

    /** A dry run stores nothing, and keeps here the few records that it will read again. */
    private final Map<Long, Grid> kept = new ConcurrentHashMap<>();

    StagingArea(MapWriter writer, boolean dryRun) {
        this.dryRun = dryRun;
        storage = writer.state().storage();
        ticket = dryRun ? () -> 0L : Suppliers.memoize(writer::takeTicket);
    }

    /** A number that only the grids of one segment of one source share, for a repair to tell which lie together. */
    long frameOf(int source, long segment) {
        return Fingerprint.mix(RecordStore.number(ticket.get(), source) + Fingerprint.mix(segment));
    }

    /** Adds the grid that the packer has just packed to the batch. */
    GridContent put(GridLabel label, Grid grid, long fingerprint, RecordPacker packer, Batch batch) {
        long record = RecordStore.number(ticket.get(), serials.getAndIncrement());
        if (!dryRun) {
            label.put(batch, record, packer.compress());
        }
        return new GridContent(fingerprint, record, tilesets.add(grid));
    }

    void write(Batch batch) {
        if (!batch.isEmpty() && !dryRun) {
            storage.records().store().stage(batch);
        }
    }

    /** Makes sure that {@link #read} will find this grid. */
    void keep(long record, Grid grid) {
        if (dryRun) {
            kept.put(record, grid);
        }
    }

    /** Empty in a dry run, unless the grid was kept. */
    Optional<Grid> read(Offer offer) {
        return dryRun
                ? Optional.ofNullable(kept.get(offer.record()))
                : Optional.of(storage.grids().read(offer.record(), offer.fingerprint()));
    }

    /** Enters the staged grids' tilesets in the planned commit, and has it delete the grids that it has no use for. */
    void settle(Transaction transaction, List<StagedSource> sources) {
        if (serials.get() == 0) {
            return;
        }
        if (transaction.changesMap()) {
            transaction.addTilesets(tilesets);
        }
        long first = RecordStore.number(ticket.get(), 0);
        BitSet unused = new BitSet();
        unused.set(0, serials.get());
        for (StagedSource source : sources) {
            source.offers().filter(Offer::hasContent).forEach(offer -> {
                long serial = offer.record() - first;
                if (serial >= 0 && serial < serials.get() && isUsed(offer, transaction)) {
                    unused.clear((int) serial);
                }
            });
        }
        unused.stream().forEach(serial -> transaction.discard(first + serial));
    }

    /** A version that lost to another source of this import stays, so that forgetting that source can bring it back. */
    private static boolean isUsed(Offer offer, Transaction transaction) {
        StoredGrid entry = transaction.tables().entryOf(offer.gridId()).orElse(null);
        return entry != null
                && (entry.record() == offer.record()
                        || (entry.revision() == transaction.revision()
                                && transaction.tables().sources().holdings(entry.id()).stream()
                                        .anyMatch(held -> held.record() == offer.record())));
    }

    /** Deletes what was staged, if the store allows. What it does not is left for compaction. */
    void abandon() {
        Batch deletions = new Batch();
        IntStream.range(0, serials.get())
                .forEach(serial -> deletions.delete(RecordStore.gridName(RecordStore.number(ticket.get(), serial))));
        try {
            write(deletions);
        } catch (MapException e) {
            // The error that ended the import is the one to report.
        }
    }
}
