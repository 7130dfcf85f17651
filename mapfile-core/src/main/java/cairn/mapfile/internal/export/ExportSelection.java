package cairn.mapfile.internal.export;

import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.toSet;

import cairn.mapfile.ExportOptions;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.internal.commit.MapState;
import cairn.mapfile.internal.schema.StoredGrid;
import cairn.mapfile.internal.schema.Tables;
import cairn.mapfile.internal.segment.OffsetVote;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.source.SourceGrid;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The grids and markers that one export holds.
 *
 * @param grids each segment's together
 * @param recipientsOwn for grids that only attach the file to a recipient who has them newer, that recipient's version.
 *     The game's importer overwrites whatever it has, so ours would set that ground back
 * @param markersWithoutGround markers that passed the filter, but whose ground did not
 */
record ExportSelection(
        List<StoredGrid> grids,
        Map<GridId, SourceGrid> recipientsOwn,
        List<LocatedMarker> markers,
        int markersWithoutGround) {
    /** Cairn's own importer trusts an offset that rests on this many shared grids. */
    static final int ANCHORS = OffsetVote.TRUSTED;

    static ExportSelection of(MapState state, ExportOptions options) {
        Tables tables = state.tables();
        List<StoredGrid> allowed = tables.allEntries().stream()
                .filter(grid -> options.grids().test(grid.toEntry()))
                .toList();
        Set<SegmentId> segments =
                allowed.stream().map(grid -> grid.at().segment()).collect(toSet());
        List<LocatedMarker> wanted =
                state.markers().stream().filter(options.markers()).toList();
        List<LocatedMarker> markers = wanted.stream()
                .filter(marker -> segments.contains(marker.tile().segment()) && mayLeave(marker, tables, options))
                .toList();
        ExportSelection all = new ExportSelection(allowed, Map.of(), markers, wanted.size() - markers.size());
        ExportSelection recent =
                options.since().map(start -> all.since(start.toEpochMilli())).orElse(all);
        if (options.recipient().isPresent()) {
            return new Recipient(state, options.recipient().get(), options).narrow(recent, allowed);
        }
        return options.since().isPresent() ? recent.anchoredBy(BorderAnchors.choose(recent, allowed)) : all;
    }

    /** Whether the options let out the marker and, if it is explored, the grid under it. */
    static boolean mayLeave(LocatedMarker marker, Tables tables, ExportOptions options) {
        return options.markers().test(marker)
                && tables.entryAt(marker.tile().grid())
                        .map(grid -> options.grids().test(grid.toEntry()))
                        .orElse(true);
    }

    /** A marker that is new on old ground brings its grid along. */
    private ExportSelection since(long start) {
        List<LocatedMarker> fresh = markers.stream()
                .filter(marker -> marker.marker().time() >= start)
                .toList();
        Set<SegmentGrid> marked = gridsUnder(fresh);
        return new ExportSelection(
                grids.stream()
                        .filter(grid ->
                                Math.max(grid.time(), grid.version().arrived()) >= start || marked.contains(grid.at()))
                        .toList(),
                recipientsOwn,
                fresh,
                markersWithoutGround);
    }

    static Set<SegmentGrid> gridsUnder(List<LocatedMarker> markers) {
        return markers.stream().map(marker -> marker.tile().grid()).collect(toSet());
    }

    /** The segments that it has a grid or a marker of. */
    Set<SegmentId> segments() {
        return Stream.concat(
                        grids.stream().map(grid -> grid.at().segment()),
                        markers.stream().map(marker -> marker.tile().segment()))
                .collect(toSet());
    }

    /** Puts these grids first in their segments, where they set the offset before the game places any other. */
    ExportSelection anchoredBy(List<StoredGrid> anchors) {
        List<StoredGrid> ordered = Stream.concat(anchors.stream(), grids.stream())
                .distinct()
                .sorted(comparingLong(grid -> grid.at().segment().value()))
                .toList();
        return new ExportSelection(ordered, recipientsOwn, markers, markersWithoutGround);
    }
}
