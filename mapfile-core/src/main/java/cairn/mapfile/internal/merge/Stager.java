package cairn.mapfile.internal.merge;

import cairn.mapfile.ImportOptions;
import cairn.mapfile.LeftOut.Reason;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.internal.commit.MapState;
import cairn.mapfile.internal.merge.Offer.Kind;
import cairn.mapfile.internal.parallel.Pipeline;
import cairn.mapfile.internal.schema.GridContent;
import cairn.mapfile.internal.schema.StoredGrid;
import cairn.mapfile.internal.store.GridLabel;
import cairn.mapfile.internal.store.RecordPacker;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.note.Entrance;
import cairn.mapfile.note.SecretPlace;
import cairn.mapfile.source.CutShortException;
import cairn.mapfile.source.MapSource;
import cairn.mapfile.source.SourceGrid;
import cairn.mapfile.source.SourceMarker;
import cairn.mapfile.store.Batch;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The first phase of an import. While the calling thread reads a source, other threads decode its grids, compress them and
 * put them in the staging area. A grid that the map has at least as new is not decoded.
 */
final class Stager {
    /** What became of one grid record: an offer, or why there is none. */
    private record Outcome(long segment, @Nullable Offer offer, String failure) {}

    private record Version(long id, long fingerprint) {}

    private static final int CHUNK_BYTES = 2 << 20;

    private final MapState before;
    private final ImportOptions options;
    private final StagingArea area;
    private final GridTimes times;
    private final TemporaryCover cover;
    private final Executor executor;

    /** Friends' exports overlap, and the same content is staged once. */
    private final Map<Version, GridContent> stagedVersions = new ConcurrentHashMap<>();

    private @Nullable StagedSource unindexed;
    private int sourcesRead;

    Stager(MapState before, ImportOptions options, StagingArea area, GridTimes times, TemporaryCover cover) {
        this.before = before;
        this.options = options;
        this.area = area;
        this.times = times;
        this.cover = cover;
        executor = Pipeline.sharing(before.storage().executor(), options.threads() - 1);
    }

    /** An optional source that cannot be read comes back empty, with the reason among what it left out. */
    StagedSource read(MapSource source, DoubleConsumer progress) {
        indexEarlierSource();
        sourcesRead++;
        StagedSource staged = new StagedSource(source.name());
        try (Intake intake = new Intake(staged, progress)) {
            try {
                source.read(intake);
            } catch (MapException e) {
                if (e instanceof CutShortException && options.salvage()) {
                    staged.unread.add(Reason.CUT_SHORT, "the rest of " + source.name());
                } else if (source.optional() && !intake.storeFailed) {
                    return skipped(source, e);
                } else {
                    throw e;
                }
            }
            intake.finish();
        }
        unindexed = staged;
        return staged;
    }

    private static StagedSource skipped(MapSource source, MapException cause) {
        StagedSource nothing = new StagedSource(source.name());
        nothing.unread.add(Reason.SKIPPED, String.valueOf(cause.getMessage()));
        return nothing;
    }

    /** Done only when another source follows, so that one large file does not pay the memory. */
    private void indexEarlierSource() {
        if (unindexed != null) {
            unindexed
                    .offers()
                    .filter(Offer::hasContent)
                    .forEach(
                            offer -> stagedVersions.put(new Version(offer.id(), offer.fingerprint()), offer.content()));
            unindexed = null;
        }
    }

    /** Whether the map still has every grid that was passed over or built upon. An undo can have taken some. */
    boolean isValidFor(MapState now, List<StagedSource> sources) {
        return now.revision() == before.revision()
                || sources.stream()
                        .flatMap(StagedSource::offers)
                        .filter(offer -> offer.kind() == Kind.NOT_NEEDED || offer.kind() == Kind.UNCOVERED)
                        .allMatch(offer -> timeIn(now, offer) >= timeIn(before, offer));
    }

    private static long timeIn(MapState state, Offer offer) {
        return state.tables().entryOf(offer.gridId()).map(StoredGrid::time).orElse(-1L);
    }

    private List<Outcome> stage(List<SourceGrid> chunk) {
        Batch batch = new Batch();
        List<Outcome> outcomes = new ArrayList<>();
        for (SourceGrid grid : chunk) {
            outcomes.add(before.storage().records().withPacker(packer -> stage(grid, packer, batch)));
        }
        area.write(batch);
        return outcomes;
    }

    private Outcome stage(SourceGrid grid, RecordPacker packer, Batch batch) {
        long time = times.credible(grid.id(), grid.time());
        StoredGrid stored = before.tables().entryOf(grid.id()).orElse(null);
        if (stored != null && isNoUse(time, stored)) {
            return offer(grid, time, Offer.UNKNOWN, Kind.NOT_NEEDED);
        }
        Grid ground;
        long fingerprint;
        try {
            ground = grid.content().get();
            fingerprint = packer.pack(ground);
        } catch (MapException e) {
            return new Outcome(
                    grid.segment(), null, Offer.describe(grid.id(), grid.x(), grid.y()) + " (" + e.getMessage() + ")");
        }
        GridContent content = stored != null && fingerprint == stored.fingerprint()
                ? stored.content()
                : stagedVersions.get(new Version(grid.id().value(), fingerprint));
        if (content == null) {
            GridLabel label =
                    new GridLabel(grid.id(), time, area.frameOf(sourcesRead, grid.segment()), grid.x(), grid.y());
            content = area.put(label, ground, fingerprint, packer, batch);
        }
        boolean covered = cover.liesOn(ground);
        if (covered) {
            area.keep(content.record(), ground);
        }
        return offer(grid, time, content, covered ? Kind.COVERED : Kind.STAGED);
    }

    /** Older ground is still of use for what lies under a stored grid's cover. */
    private boolean isNoUse(long time, StoredGrid stored) {
        long storedTime = times.rankOf(stored);
        return time < storedTime ? !cover.mayLieOn(stored) : time == storedTime && !options.update();
    }

    private Outcome offer(SourceGrid grid, long time, GridContent content, Kind kind) {
        times.note(grid.id(), grid.time(), content.fingerprint());
        return new Outcome(grid.segment(), new Offer(grid.id().value(), grid.x(), grid.y(), time, content, kind), "");
    }

    /** Takes one source's records, and passes its grids to the pipeline in chunks. */
    private final class Intake implements MapSource.Sink, AutoCloseable {
        private final StagedSource staged;
        private final DoubleConsumer progress;
        private final Pipeline<List<Outcome>> pipeline =
                new Pipeline<>(executor, outcomes -> outcomes.forEach(this::collect));
        private List<SourceGrid> chunk = new ArrayList<>();
        private int chunkBytes;

        /** Whether the exception on its way through the source is the map's fault, and not the source's. */
        private boolean storeFailed;

        Intake(StagedSource staged, DoubleConsumer progress) {
            this.staged = staged;
            this.progress = progress;
        }

        @Override
        public void grid(SourceGrid grid) {
            if (!isAddressable(grid.id(), grid.x(), grid.y())) {
                return;
            }
            staged.futureTimes += times.isInFuture(grid.time()) ? 1 : 0;
            chunk.add(grid);
            chunkBytes += Math.max(grid.size(), Grid.TILES);
            if (chunkBytes >= CHUNK_BYTES) {
                submit();
            }
        }

        @Override
        public void anchor(GridId id, long segment, int x, int y) {
            if (isAddressable(id, x, y)) {
                staged.add(segment, new Offer(id.value(), x, y, 0, Offer.UNKNOWN, Kind.NONE));
            }
        }

        private boolean isAddressable(GridId id, int x, int y) {
            if (id.value() != 0 && SegmentGrid.inRange(x, y)) {
                return true;
            }
            staged.unread.add(id.value() == 0 ? Reason.NO_ID : Reason.OUT_OF_RANGE, Offer.describe(id, x, y));
            return false;
        }

        private void submit() {
            if (chunk.isEmpty()) {
                return;
            }
            List<SourceGrid> full = chunk;
            chunk = new ArrayList<>();
            chunkBytes = 0;
            storeFailed = true;
            pipeline.submit(() -> stage(full));
            storeFailed = false;
        }

        private void collect(Outcome outcome) {
            Offer offer = outcome.offer();
            if (offer == null) {
                staged.unread.add(Reason.UNREADABLE, outcome.failure());
            } else {
                staged.add(outcome.segment(), offer);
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
        public void renamed(SourceMarker marker) {
            staged.renamed.add(marker);
            marker(marker);
        }

        @Override
        public void retired(SourceMarker marker) {
            staged.retired.add(marker);
        }

        @Override
        public void segmentName(long segment, String name) {
            staged.segmentNames.put(segment, name);
        }

        @Override
        public void entrance(Entrance entrance) {
            staged.entrances.add(entrance);
        }

        @Override
        public void secret(SecretPlace secret) {
            staged.secrets.add(secret);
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
