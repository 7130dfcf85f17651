package cairn.render.mapview;

import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Segment;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.note.LocatedEntrance;
import cairn.mapfile.segment.SegmentCatalog;
import cairn.mapfile.segment.SegmentKind;
import cairn.mapfile.segment.SegmentLayout;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What the map window knows of each segment. Slow to read, and immutable. */
final class SegmentIndex {
    /**
     * One segment.
     *
     * @param name the keeper's name for it, or empty
     * @param shared whether the keeper lets it out although the map cannot place it clear of the secrets
     * @param surface what a cave lies under
     */
    record Entry(String title, String name, SegmentKind kind, boolean shared, Optional<SegmentId> surface) {}

    /** All that titles, kinds and placement depend on, leaving out the ground that every step records. */
    private record Inputs(
            Set<SegmentId> segments,
            Map<SegmentId, String> names,
            Set<SegmentId> shared,
            List<LocatedMarker> markers,
            List<LocatedEntrance> entrances) {}

    static final SegmentIndex EMPTY = new SegmentIndex();

    private final Map<SegmentId, Entry> entries = new HashMap<>();
    private final ListMultimap<SegmentId, SegmentId> caves = ArrayListMultimap.create();
    private final Optional<Inputs> inputs;
    private final Optional<SegmentLayout> layout;

    private SegmentIndex() {
        inputs = Optional.empty();
        layout = Optional.empty();
    }

    private SegmentIndex(MapSnapshot map, Inputs from) {
        SegmentCatalog catalog = SegmentCatalog.of(map);
        inputs = Optional.of(from);
        layout = Optional.of(catalog.layout());
        for (SegmentId id : from.segments()) {
            Optional<SegmentId> surface = catalog.surfaceAbove(id);
            entries.put(
                    id,
                    new Entry(
                            catalog.title(id),
                            catalog.name(id).orElse(""),
                            catalog.kind(id),
                            from.shared().contains(id),
                            surface));
            surface.ifPresent(above -> caves.put(above, id));
        }
    }

    /** This index if it still holds, or else a new one. Reads the store. */
    SegmentIndex updatedTo(MapSnapshot map, List<Segment> segments) {
        Inputs now = new Inputs(
                ImmutableSet.copyOf(Lists.transform(segments, Segment::id)),
                map.segmentNames(),
                map.sharedSegments(),
                map.markers(),
                map.entrances());
        return inputs.equals(Optional.of(now)) ? this : new SegmentIndex(map, now);
    }

    Optional<Entry> entry(SegmentId id) {
        return Optional.ofNullable(entries.get(id));
    }

    /** Empty for a segment that has not been read yet. */
    String title(SegmentId id) {
        return entry(id).map(Entry::title).orElse("");
    }

    boolean isInterior(SegmentId id) {
        return entry(id).filter(entry -> entry.kind() == SegmentKind.INTERIOR).isPresent();
    }

    Optional<SegmentId> surfaceAbove(SegmentId cave) {
        return entry(cave).flatMap(Entry::surface);
    }

    /** Largest first. */
    List<SegmentId> cavesUnder(SegmentId surface) {
        return Collections.unmodifiableList(caves.get(surface));
    }

    /** The same view of another segment, which lies above or below. Empty if nothing connects the two. */
    Optional<Viewport> align(Viewport view, SegmentId other) {
        MapPoint centre = view.centre();
        SegmentTile tile = centre.tile();
        return layout.flatMap(known -> known.place(tile, other))
                .map(there -> view.centredOn(
                        new MapPoint(other, centre.x() + there.x() - tile.x(), centre.y() + there.y() - tile.y())));
    }
}
