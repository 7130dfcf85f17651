package cairn.mapfile;

import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.internal.commit.MapState;
import cairn.mapfile.internal.index.Index;
import cairn.mapfile.internal.schema.MarkerIdentity;
import cairn.mapfile.internal.schema.Schema;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerId;
import java.util.Collection;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Tells a snapshot what it is about to be asked, so that a store across a network can fetch it in a few round trips. It
 * changes no answer, and does nothing for a store on this computer.
 */
public final class ReadAhead {
    private final MapState state;
    private final Index index;

    ReadAhead(MapState state) {
        this.state = state;
        index = state.head().index();
    }

    /** All that the index says of these grids, and of the cells above them, whether the map has them or not. */
    public void index(Collection<GridId> grids) {
        index.prefetchGroups(grids.stream()
                .flatMap(id ->
                        Stream.of(Schema.key(Schema.LOCATIONS, id.value()), Schema.key(Schema.FORGOTTEN, id.value()))));
        index.prefetch(grids.stream()
                .flatMap(id -> state.tables().location(id).stream())
                .map(location ->
                        Schema.key(Schema.FORWARDS, location.at().segment().value()))
                .distinct());
        index.prefetch(grids.stream()
                .flatMap(id -> state.tables().lastCoordinateOf(id).stream())
                .flatMap(at -> Stream.concat(
                        Stream.of(
                                Schema.gridKey(at),
                                Schema.key(Schema.SEGMENTS, at.segment().value())),
                        IntStream.rangeClosed(1, CellKey.MAX_LEVEL)
                                .mapToObj(level -> Schema.stampKey(CellKey.containing(at, level)))))
                .distinct());
    }

    /** The index's entries of these segments. */
    public void entries(Collection<Segment> segments) {
        index.prefetchGroups(segments.stream()
                .map(segment -> Schema.key(Schema.GRIDS, segment.id().value())));
    }

    /** The index's entries at these coordinates. */
    public void entriesAt(Collection<SegmentGrid> coordinates) {
        index.prefetch(coordinates.stream().map(Schema::gridKey));
    }

    /** The ground of these entries, which should be a few thousand at most. */
    public void ground(Collection<GridEntry> entries) {
        state.storage()
                .grids()
                .prefetch(entries.stream().flatMap(entry -> state.tables().entryAt(entry.at()).stream()));
    }

    /** These markers and their sources. */
    public void markers(Collection<MarkerId> ids) {
        index.prefetchGroups(ids.stream()
                .flatMap(id -> Stream.of(
                        Schema.key(Schema.MARKERS, id.value()), Schema.key(Schema.MARKER_HOLDINGS, id.value()))));
    }

    /** What it takes to place markers such as these, and to find their equals, present or removed. */
    public void equalsOf(Collection<Marker> markers) {
        index(markers.stream().map(marker -> marker.place().grid()).toList());
        index.prefetchGroups(markers.stream()
                .map(MarkerIdentity::likenessOf)
                .flatMap(likeness -> Stream.of(
                        Schema.key(Schema.MARKER_LIKENESSES, likeness), Schema.key(Schema.RETIRED_MARKERS, likeness))));
        index.prefetchGroups(markers.stream()
                .map(MarkerIdentity::likenessOf)
                .flatMap(likeness ->
                        state.tables().under(Schema.MARKER_LIKENESSES, likeness, (key, in) -> key.minor()).stream())
                .flatMap(id -> Stream.of(Schema.key(Schema.MARKERS, id), Schema.key(Schema.MARKER_HOLDINGS, id))));
    }
}
