package cairn.mapfile.internal.export;

import static java.util.stream.Collectors.toSet;

import cairn.mapfile.ExportOptions;
import cairn.mapfile.ExportReport;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.fault.EmptyExportException;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.internal.commit.MapState;
import cairn.mapfile.internal.hmap.HmapWriter;
import cairn.mapfile.internal.parallel.Pipeline;
import cairn.mapfile.internal.schema.FutureTime;
import cairn.mapfile.internal.schema.StoredGrid;
import cairn.mapfile.internal.schema.StoredMarker;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.source.MapSource;
import cairn.mapfile.source.SourceGrid;
import cairn.mapfile.source.SourceMarker;
import cairn.mapfile.store.DamagedRecordException;
import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Hands out part or all of a snapshot: as a {@code .hmap}, compressed on every processor, or to another map's import. */
public final class Exporter {
    private record Packed(HmapWriter.Block block, List<GridId> damaged, int grids) {}

    private static final int GRIDS_PER_BLOCK = 32;
    private static final int MARKERS_PER_BLOCK = 8192;

    private final MapState state;
    private final ExportOptions options;
    private final ExportSelection selection;
    private final Map<GridId, List<FutureTime>> futureTimes;
    private final Set<GridId> damaged = new LinkedHashSet<>();
    private int gridsDone;

    public Exporter(MapState state, ExportOptions options) {
        futureTimes = FutureTime.byGrid(state.tables());
        this.state = state;
        this.options = options;
        selection = ExportSelection.of(state, options);
    }

    public ExportReport writeTo(Path file) {
        try (HmapWriter out = HmapWriter.createWithinLimits(OutputFiles.requireNoMap(file));
                Pipeline<Packed> pipeline = new Pipeline<>(state.storage().executor(), packed -> append(out, packed))) {
            Lists.partition(selection.grids(), GRIDS_PER_BLOCK).forEach(some -> pipeline.submit(() -> packGrids(some)));
            pipeline.finish();

            Set<SegmentId> segments = selection.grids().stream()
                    .filter(grid -> !damaged.contains(grid.id()))
                    .map(grid -> grid.at().segment())
                    .collect(toSet());
            if (segments.isEmpty()) {
                throw new EmptyExportException(
                        "there is nothing to export, so " + file + " was not written: " + whyEmpty());
            }
            List<LocatedMarker> markers = selection.markers().stream()
                    .filter(marker -> segments.contains(marker.tile().segment()))
                    .toList();
            Lists.partition(markers, MARKERS_PER_BLOCK).forEach(some -> pipeline.submit(() -> packMarkers(some)));
            pipeline.finish();
            options.progress().advance(1);
            return new ExportReport(
                    selection.grids().size() - damaged.size(),
                    markers.size(),
                    segments.size(),
                    out.finish(),
                    selection.markersWithoutGround() + selection.markers().size() - markers.size(),
                    List.copyOf(damaged));
        }
    }

    private String whyEmpty() {
        if (!damaged.isEmpty()) {
            return "every grid of it is damaged";
        }
        if (state.head().grids() == 0) {
            return "the map has no ground";
        }
        return options.recipient()
                .map(friend -> friend.name() + " lacks nothing that may go out")
                .orElse("no ground that may go out matches");
    }

    private Packed packGrids(List<StoredGrid> entries) {
        HmapWriter.BlockBuilder block = new HmapWriter.BlockBuilder();
        List<GridId> lost = new ArrayList<>();
        state.storage().grids().prefetch(entries.stream());
        for (StoredGrid entry : entries) {
            try {
                SourceGrid grid = outgoing(entry);
                block.grid(entry.id(), entry.at(), grid.time(), grid.content().get());
            } catch (DamagedRecordException e) {
                lost.add(entry.id());
            }
        }
        return new Packed(block.build(), lost, entries.size());
    }

    private SourceGrid outgoing(StoredGrid entry) {
        SegmentGrid at = entry.at();
        SourceGrid own = selection.recipientsOwn().get(entry.id());
        Grid grid = own != null ? own.content().get() : state.storage().grids().read(entry);
        Grid written = options.content().apply(entry.toEntry(), grid);
        long time = own != null ? own.time() : timeOf(entry);
        return new SourceGrid(
                entry.id(),
                at.segment().value(),
                at.x(),
                at.y(),
                written.equals(grid) ? time : Math.max(0, time - 1),
                written);
    }

    /** A source's own time goes out again once it has come, since the wrong clock may have been this computer's. */
    private long timeOf(StoredGrid entry) {
        return futureTimes.getOrDefault(entry.id(), List.of()).stream()
                .filter(time -> time.dates(entry.time(), entry.fingerprint())
                        && time.claimed() <= state.storage().clock().millis())
                .mapToLong(FutureTime::claimed)
                .max()
                .orElse(entry.time());
    }

    private Packed packMarkers(List<LocatedMarker> markers) {
        HmapWriter.BlockBuilder block = new HmapWriter.BlockBuilder();
        markers.forEach(marker -> block.marker(outgoing(marker), options.oldestFormat()));
        return new Packed(block.build(), List.of(), 0);
    }

    private static SourceMarker outgoing(LocatedMarker located) {
        SegmentTile tile = located.tile();
        return new SourceMarker(
                tile.segment().value(),
                tile.x(),
                tile.y(),
                located.marker().name(),
                located.marker().style());
    }

    private void append(HmapWriter out, Packed packed) {
        out.append(packed.block());
        damaged.addAll(packed.damaged());
        gridsDone += packed.grids();
        options.progress()
                .advance((double) gridsDone / Math.max(1, selection.grids().size()));
    }

    /** Unlike a file, this also tells which markers were renamed or removed, and keeps the forks' as they are. */
    public void handTo(MapSource.Sink sink) {
        for (StoredGrid entry : selection.grids()) {
            handTo(sink, entry);
            sink.progress((double) ++gridsDone / selection.grids().size());
        }
        for (LocatedMarker marker : selection.markers()) {
            if (state.tables().marker(marker.marker().id()).orElseThrow().edit() == StoredMarker.Edit.RENAMED) {
                sink.renamed(outgoing(marker));
            } else {
                sink.marker(outgoing(marker));
            }
        }
        Set<SegmentId> segments = selection.segments();
        for (LocatedMarker retired : state.tables().retiredMarkers()) {
            if (segments.contains(retired.tile().segment())
                    && ExportSelection.mayLeave(retired, state.tables(), options)) {
                sink.retired(outgoing(retired));
            }
        }
    }

    private void handTo(MapSource.Sink sink, StoredGrid entry) {
        SourceGrid grid;
        try {
            grid = outgoing(entry);
        } catch (DamagedRecordException e) {
            sink.unreadable("grid " + entry.id(), "it is damaged");
            return;
        }
        sink.grid(grid);
    }
}
