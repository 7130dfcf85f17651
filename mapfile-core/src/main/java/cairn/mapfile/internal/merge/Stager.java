package cairn.mapfile.internal.merge;

import cairn.mapfile.ImportOptions;
import cairn.mapfile.LeftOut.Reason;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.internal.commit.MapState;
import cairn.mapfile.internal.commit.MapWriter;
import cairn.mapfile.internal.commit.Transaction;
import cairn.mapfile.internal.merge.StagedSource.Offer;
import cairn.mapfile.internal.merge.StagedSource.Patch;
import cairn.mapfile.internal.parallel.Pipeline;
import cairn.mapfile.internal.schema.Fingerprint;
import cairn.mapfile.internal.schema.GridContent;
import cairn.mapfile.internal.schema.StoredGrid;
import cairn.mapfile.internal.schema.Tables;
import cairn.mapfile.internal.schema.TilesetFilter;
import cairn.mapfile.internal.schema.TilesetNames;
import cairn.mapfile.internal.store.GridLabel;
import cairn.mapfile.internal.store.GridPacker;
import cairn.mapfile.internal.store.RecordStore;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.source.CutShortException;
import cairn.mapfile.source.MapSource;
import cairn.mapfile.source.SourceGrid;
import cairn.mapfile.source.SourceMarker;
import cairn.mapfile.store.Batch;
import com.google.common.base.Suppliers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The first phase of an import. While the calling thread reads a source, other threads decode its grids, compress them and
 * write them to the store under numbers that nothing refers to yet. A grid that the map has at least as new is not decoded.
 */
final class Stager {
    /** What became of one grid record: an offer, or why there is none. */
    private record Outcome(long segment, @Nullable Offer offer, String failure) {}

    private record Content(long id, long fingerprint) {}

    private static final int CHUNK_BYTES = 2 << 20;
    private static final long MAX_CLOCK_LEAD = Duration.ofDays(1).toMillis();

    private final MapState before;
    private final ImportOptions options;
    private final long latestCredibleTime;
    private final Supplier<Long> ticket;
    private final AtomicInteger serials = new AtomicInteger();
    private final AtomicInteger sourcesRead = new AtomicInteger();
    private final TilesetNames tilesets = new TilesetNames();

    /** Friends' exports overlap, and the same content is staged once. */
    private final Map<Content, Long> stagedContent = new ConcurrentHashMap<>();

    private final List<StagedSource> unindexed = new ArrayList<>();

    Stager(MapWriter writer, ImportOptions options, long now) {
        this.options = options;
        before = writer.refresh();
        latestCredibleTime = now + MAX_CLOCK_LEAD;
        ticket = options.dryRun() ? () -> 0L : Suppliers.memoize(writer::takeTicket);
    }

    StagedSource read(MapSource source, DoubleConsumer progress) {
        indexEarlierSources();
        StagedSource staged = new StagedSource(source.name());
        try (Intake intake = new Intake(staged, progress)) {
            try {
                source.read(intake);
            } catch (CutShortException e) {
                if (!options.salvage()) {
                    throw e;
                }
                staged.unread.add(Reason.CUT_SHORT, "the rest of " + source.name());
            }
            intake.finish();
        }
        unindexed.add(staged);
        sourcesRead.incrementAndGet();
        return staged;
    }

    /** Done only when another source follows, so that one large file does not pay the memory. */
    private void indexEarlierSources() {
        unindexed.stream()
                .flatMap(StagedSource::offers)
                .forEach(offer -> stagedContent.put(new Content(offer.id(), offer.fingerprint()), offer.record()));
        unindexed.clear();
    }

    TilesetNames tilesets() {
        return tilesets;
    }

    /** Has the planned commit delete the staged grids that it left out or found better ones for. */
    void discardUnused(Transaction transaction, List<StagedSource> sources) {
        if (serials.get() == 0) {
            return;
        }
        long first = RecordStore.number(ticket.get(), 0);
        BitSet unused = new BitSet();
        unused.set(0, serials.get());
        for (StagedSource source : sources) {
            source.offers().forEach(offer -> {
                long serial = offer.record() - first;
                if (serial >= 0 && serial < serials.get() && isPlaced(offer, transaction.tables())) {
                    unused.clear((int) serial);
                }
            });
        }
        for (int serial = unused.nextSetBit(0); serial >= 0; serial = unused.nextSetBit(serial + 1)) {
            transaction.discard(first + serial);
        }
    }

    private static boolean isPlaced(Offer offer, Tables tables) {
        Optional<StoredGrid> entry = tables.entryOf(offer.gridId());
        return entry.isPresent() && entry.get().record() == offer.record();
    }

    /** Deletes what was staged, if the store allows. What it does not is left for compaction. */
    void abandon() {
        Batch deletions = new Batch();
        IntStream.range(0, serials.get())
                .forEach(serial -> deletions.delete(RecordStore.gridName(RecordStore.number(ticket.get(), serial))));
        try {
            write(deletions);
        } catch (MapException e) {
            // The error that ended the import is the one to tell.
        }
    }

    private List<Outcome> stage(List<SourceGrid> chunk) {
        Batch batch = new Batch();
        List<Outcome> outcomes = new ArrayList<>();
        for (SourceGrid grid : chunk) {
            outcomes.add(before.storage().grids().withPacker(packer -> stage(grid, packer, batch)));
        }
        write(batch);
        return outcomes;
    }

    private Outcome stage(SourceGrid grid, GridPacker packer, Batch batch) {
        long time = grid.time() > 0 && grid.time() <= latestCredibleTime ? grid.time() : 0;
        StoredGrid stored = before.tables().entryOf(grid.id()).orElse(null);
        if (stored != null && (time < stored.time() || (time == stored.time() && !options.update()))) {
            return offer(grid, time, stored.content());
        }
        long fingerprint;
        TilesetFilter filter;
        try {
            Grid decoded = grid.content().get();
            fingerprint = packer.pack(decoded);
            filter = tilesets.add(decoded);
        } catch (MapException e) {
            return new Outcome(
                    grid.segment(), null, Offer.describe(grid.id(), grid.x(), grid.y()) + " (" + e.getMessage() + ")");
        }

        if (stored != null && fingerprint == stored.fingerprint()) {
            return offer(grid, time, stored.content());
        }
        Long record = stagedContent.isEmpty()
                ? null
                : stagedContent.get(new Content(grid.id().value(), fingerprint));
        if (record == null) {
            record = RecordStore.number(ticket.get(), serials.getAndIncrement());
            if (!options.dryRun()) {
                new GridLabel(grid.id(), time, frameOf(grid), grid.x(), grid.y()).put(batch, record, packer.compress());
            }
        }
        return offer(grid, time, new GridContent(fingerprint, record, filter));
    }

    /** A number that only the grids of this segment of this source share. */
    private long frameOf(SourceGrid grid) {
        return Fingerprint.mix(RecordStore.number(ticket.get(), sourcesRead.get()) + Fingerprint.mix(grid.segment()));
    }

    private static Outcome offer(SourceGrid grid, long time, GridContent content) {
        return new Outcome(grid.segment(), new Offer(grid.id().value(), grid.x(), grid.y(), time, content), "");
    }

    private void write(Batch batch) {
        if (!batch.isEmpty() && !options.dryRun()) {
            before.storage().records().store().stage(batch);
        }
    }

    /** Takes one source's records, and passes its grids to the pipeline in chunks. */
    private final class Intake implements MapSource.Sink, AutoCloseable {
        private final StagedSource staged;
        private final DoubleConsumer progress;
        private final Pipeline<List<Outcome>> pipeline =
                new Pipeline<>(before.storage().executor(), outcomes -> outcomes.forEach(this::collect));
        private List<SourceGrid> chunk = new ArrayList<>();
        private int chunkBytes;

        Intake(StagedSource staged, DoubleConsumer progress) {
            this.staged = staged;
            this.progress = progress;
        }

        @Override
        public void grid(SourceGrid grid) {
            if (grid.id().value() == 0 || !SegmentGrid.inRange(grid.x(), grid.y())) {
                Reason reason = grid.id().value() == 0 ? Reason.NO_ID : Reason.OUT_OF_RANGE;
                staged.unread.add(reason, Offer.describe(grid.id(), grid.x(), grid.y()));
                return;
            }
            chunk.add(grid);
            chunkBytes += Math.max(grid.size(), Grid.TILES);
            if (chunkBytes >= CHUNK_BYTES) {
                submit();
            }
        }

        private void submit() {
            if (chunk.isEmpty()) {
                return;
            }
            List<SourceGrid> full = chunk;
            chunk = new ArrayList<>();
            chunkBytes = 0;
            pipeline.submit(() -> stage(full));
        }

        private void collect(Outcome outcome) {
            Offer offer = outcome.offer();
            if (offer == null) {
                staged.unread.add(Reason.UNREADABLE, outcome.failure());
            } else {
                staged.patches
                        .computeIfAbsent(outcome.segment(), segment -> new Patch())
                        .offers
                        .add(offer);
            }
        }

        @Override
        public void marker(SourceMarker marker) {
            if (staged.markers.isEmpty()) {
                // Exports put their markers last, so the grids need not wait for them.
                submit();
            }
            if (marker.name().length() > Marker.MAX_NAME_LENGTH) {
                unreadable("a marker", "its name has more than " + Marker.MAX_NAME_LENGTH + " characters");
            } else {
                staged.markers.add(marker);
            }
        }

        @Override
        public void unreadable(String what, String why) {
            staged.unread.add(Reason.UNREADABLE, what + " (" + why + ")");
        }

        @Override
        public void progress(double fraction) {
            progress.accept(fraction);
        }

        void finish() {
            submit();
            pipeline.finish();
        }

        @Override
        public void close() {
            pipeline.close();
        }
    }
}
