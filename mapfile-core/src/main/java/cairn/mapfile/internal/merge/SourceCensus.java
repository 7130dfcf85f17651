package cairn.mapfile.internal.merge;

import static java.util.Objects.requireNonNull;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.internal.commit.MapState;
import cairn.mapfile.internal.schema.GridVersion;
import cairn.mapfile.internal.schema.Holding;
import cairn.mapfile.internal.schema.MarkerHolding;
import cairn.mapfile.internal.schema.StoredGrid;
import cairn.mapfile.internal.schema.Tables;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerId;
import cairn.mapfile.note.Sighting;
import cairn.mapfile.note.SourceSummary;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.TreeMap;

/** Counts what each source holds, in one pass over the index. */
public final class SourceCensus {
    private static final class Count {
        int grids;
        int onlyGrids;
        int markers;
        int onlyMarkers;
        long lastSeen;
        final LongSummaryStatistics arrivals = new LongSummaryStatistics();
    }

    private final Tables tables;
    private final Map<Long, String> names;
    private final Map<String, Count> counts = new TreeMap<>();

    private SourceCensus(Tables tables) {
        this.tables = tables;
        names = tables.sources().names();
    }

    /** In order of name. */
    public static List<SourceSummary> of(MapState state) {
        SourceCensus census = new SourceCensus(state.tables());
        census.countGrids();
        census.countMarkers(state.markers());
        return census.counts.entrySet().stream()
                .map(entry -> summarise(entry.getKey(), entry.getValue()))
                .toList();
    }

    private void countGrids() {
        ListMultimap<GridId, Holding> holdings =
                Multimaps.index(tables.sources().holdings(), Holding::grid);
        for (StoredGrid grid : tables.allEntries()) {
            List<Holding> held = holdings.get(grid.id()).stream()
                    .filter(holding -> names.containsKey(holding.source()))
                    .toList();
            boolean played = grid.version().played() != GridVersion.Played.NEVER;
            boolean alone = held.size() + (played ? 1 : 0) == 1;
            held.forEach(holding -> countGrid(nameOf(holding.source()), holding.time(), holding.arrived(), alone));
            if (grid.version().played() == GridVersion.Played.THIS_CONTENT) {
                countGrid(Sighting.PLAY, grid.time(), grid.version().arrived(), alone);
            } else if (played) {
                tables.sources()
                        .holding(grid.id(), Holding.PLAY)
                        .ifPresent(earlier -> countGrid(Sighting.PLAY, earlier.time(), earlier.arrived(), alone));
            }
        }
    }

    private void countGrid(String source, long seen, long arrived, boolean alone) {
        Count count = counts.computeIfAbsent(source, name -> new Count());
        count.grids++;
        count.onlyGrids += alone ? 1 : 0;
        count.lastSeen = Math.max(count.lastSeen, seen);
        count.arrivals.accept(arrived);
    }

    private void countMarkers(List<LocatedMarker> markers) {
        ListMultimap<MarkerId, MarkerHolding> holdings =
                Multimaps.index(tables.sources().markerHoldings(), MarkerHolding::marker);
        for (LocatedMarker located : markers) {
            Marker marker = located.marker();
            List<MarkerHolding> held = holdings.get(marker.id()).stream()
                    .filter(holding -> names.containsKey(holding.source()))
                    .toList();
            boolean own = marker.origin() != Marker.Origin.IMPORT;
            boolean alone = held.size() + (own ? 1 : 0) == 1;
            held.forEach(holding -> countMarker(nameOf(holding.source()), holding.arrived(), alone));
            if (own) {
                countMarker(Sighting.PLAY, marker.time(), alone);
            }
        }
    }

    private void countMarker(String source, long arrived, boolean alone) {
        Count count = counts.computeIfAbsent(source, name -> new Count());
        count.markers++;
        count.onlyMarkers += alone ? 1 : 0;
        count.arrivals.accept(arrived);
    }

    private String nameOf(long source) {
        return requireNonNull(names.get(source));
    }

    private static SourceSummary summarise(String name, Count count) {
        return new SourceSummary(
                name,
                count.grids,
                count.onlyGrids,
                count.markers,
                count.onlyMarkers,
                count.arrivals.getMin(),
                count.arrivals.getMax(),
                count.lastSeen);
    }
}
