package cairn.mapfile.internal.export;

import cairn.mapfile.ExportOptions;
import cairn.mapfile.ExportReport;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.internal.commit.MapState;
import cairn.mapfile.internal.hmap.HmapWriter;
import cairn.mapfile.internal.parallel.Pipeline;
import cairn.mapfile.internal.schema.StoredGrid;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.source.SourceMarker;
import cairn.mapfile.store.DamagedRecordException;
import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes part or all of a snapshot as a {@code .hmap}, reading and compressing on every processor. */
public final class Exporter {
    private record Packed(HmapWriter.Block block, List<StoredGrid> damaged, int grids) {}

    private static final int GRIDS_PER_BLOCK = 32;
    private static final int MARKERS_PER_BLOCK = 8192;

    private final MapSnapshot snapshot;
    private final MapState state;
    private final ExportOptions options;
    private final List<StoredGrid> grids;
    private final Set<GridId> damaged = new LinkedHashSet<>();
    private int gridsDone;

    public Exporter(MapSnapshot snapshot, MapState state, ExportOptions options) {
        this.state = state;
        this.snapshot = snapshot;
        this.options = options;
        grids = state.tables().allEntries().stream()
                .filter(grid -> options.grids().test(grid.toEntry()))
                .toList();
    }

    public ExportReport writeTo(Path file) {
        try (HmapWriter out = HmapWriter.createWithinLimits(OutputFiles.requireNoMap(file));
                Pipeline<Packed> pipeline = new Pipeline<>(state.storage().executor(), packed -> append(out, packed))) {
            Lists.partition(grids, GRIDS_PER_BLOCK).forEach(some -> pipeline.submit(() -> packGrids(some)));
            pipeline.finish();

            Set<SegmentId> segments = grids.stream()
                    .filter(grid -> !damaged.contains(grid.id()))
                    .map(grid -> grid.at().segment())
                    .collect(Collectors.toSet());
            List<LocatedMarker> wanted =
                    snapshot.markers().stream().filter(options.markers()).toList();
            List<LocatedMarker> markers = wanted.stream()
                    .filter(marker -> hasGround(marker, segments))
                    .toList();
            Lists.partition(markers, MARKERS_PER_BLOCK).forEach(some -> pipeline.submit(() -> packMarkers(some)));
            pipeline.finish();

            options.progress().advance(1);
            long bytes = out.finish();
            return new ExportReport(
                    grids.size() - damaged.size(),
                    markers.size(),
                    segments.size(),
                    bytes,
                    wanted.size() - markers.size(),
                    List.copyOf(damaged));
        }
    }

    private boolean hasGround(LocatedMarker marker, Set<SegmentId> segments) {
        return segments.contains(marker.tile().segment())
                && snapshot.entryAt(marker.tile().grid())
                        .map(options.grids()::test)
                        .orElse(true);
    }

    private Packed packGrids(List<StoredGrid> entries) {
        HmapWriter.BlockBuilder block = new HmapWriter.BlockBuilder();
        List<StoredGrid> lost = new ArrayList<>();
        for (StoredGrid entry : entries) {
            try {
                Grid grid = state.storage().grids().read(entry);
                Grid written = options.content().apply(entry.toEntry(), grid);
                long time = written.equals(grid) ? entry.time() : Math.max(0, entry.time() - 1);
                block.grid(entry.id(), entry.at(), time, written);
            } catch (DamagedRecordException e) {
                lost.add(entry);
            }
        }
        return new Packed(block.build(), lost, entries.size());
    }

    private Packed packMarkers(List<LocatedMarker> markers) {
        HmapWriter.BlockBuilder block = new HmapWriter.BlockBuilder();
        for (LocatedMarker located : markers) {
            SegmentTile tile = located.tile();
            Marker marker = located.marker();
            block.marker(
                    new SourceMarker(tile.segment().value(), tile.x(), tile.y(), marker.name(), marker.style()),
                    options.oldestFormat());
        }
        return new Packed(block.build(), List.of(), 0);
    }

    private void append(HmapWriter out, Packed packed) {
        out.append(packed.block());
        packed.damaged().forEach(entry -> damaged.add(entry.id()));
        gridsDone += packed.grids();
        options.progress().advance((double) gridsDone / grids.size());
    }
}
