package cairn.render.mapview;

import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Segment;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.note.LocatedEntrance;
import cairn.mapfile.palette.Palette;
import cairn.render.ui.Workspace;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.Multimaps;
import java.util.List;
import java.util.stream.Stream;

/** What the panels know of one map. It is read in the background, and follows the map's commits. */
final class MapContents {
    /** A secret's ground. */
    record SecretArea(SegmentTile centre, int radius) {}

    private record Reading(
            List<Segment> segments,
            SegmentIndex index,
            List<LocatedMarker> markers,
            ShownMarkers shown,
            ImmutableListMultimap<SegmentId, LocatedEntrance> entrances,
            List<SecretArea> secrets) {}

    private final MapFile map;
    private final Workspace workspace;
    private final CellPictures pictures;
    private final CellPictures caveFloors;
    private Reading read = new Reading(
            List.of(), SegmentIndex.EMPTY, List.of(), ShownMarkers.EMPTY, ImmutableListMultimap.of(), List.of());
    private long revision = -1;
    private boolean indexed;
    private boolean reading;

    MapContents(MapFile map, Palette palette, Workspace workspace) {
        this.map = map;
        this.workspace = workspace;
        this.pictures = CellPictures.ofGround(palette, workspace.tasks());
        this.caveFloors = CellPictures.ofCaveFloors(palette, workspace.tasks());
    }

    MapFile map() {
        return map;
    }

    CellPictures pictures() {
        return pictures;
    }

    CellPictures caveFloors() {
        return caveFloors;
    }

    /** Largest first. */
    List<Segment> segments() {
        return read.segments();
    }

    SegmentIndex index() {
        return read.index();
    }

    ShownMarkers markers() {
        return read.shown();
    }

    /** Each with its {@code from} end in this segment. */
    List<LocatedEntrance> entrancesFrom(SegmentId segment) {
        return read.entrances().get(segment);
    }

    List<SecretArea> secrets() {
        return read.secrets();
    }

    /** Starts to read the map again if it has changed. The {@link #index} costs the most, so it is kept up only on request. */
    void catchUp(boolean withIndex) {
        MapSnapshot snapshot = map.snapshot();
        if (reading || (snapshot.revision() == revision && (indexed || !withIndex))) {
            return;
        }
        reading = true;
        revision = snapshot.revision();
        indexed = withIndex;
        Reading before = read;
        workspace.tasks().run(() -> read(snapshot, before, withIndex), this::finish, failure -> {
            finish(before);
            workspace.notifier().failed(failure);
        });
    }

    private void finish(Reading next) {
        read = next;
        reading = false;
    }

    private static Reading read(MapSnapshot snapshot, Reading before, boolean withIndex) {
        List<Segment> segments = snapshot.segments();
        List<LocatedMarker> markers = snapshot.markers();
        Stream<LocatedEntrance> bothWays = snapshot.entrances().stream()
                .flatMap(way -> Stream.of(way, new LocatedEntrance(way.entrance(), way.to(), way.from())));
        return new Reading(
                segments,
                withIndex ? before.index().updatedTo(snapshot, segments) : before.index(),
                markers,
                markers.equals(before.markers()) ? before.shown() : new ShownMarkers(markers),
                Multimaps.index(bothWays.iterator(), way -> way.from().segment()),
                snapshot.secrets().stream()
                        .flatMap(secret ->
                                snapshot
                                        .resolve(secret.place())
                                        .map(tile -> new SecretArea(tile, secret.radius()))
                                        .stream())
                        .toList());
    }
}
