package cairn.render.mapview;

import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Segment;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.palette.Palette;
import cairn.render.ui.Workspace;
import java.util.List;

/** What the panels know of one map. It is read in the background, and follows the map's commits. */
final class MapContents {
    private record Contents(List<Segment> segments, List<LocatedMarker> markers, ShownMarkers markerIndex) {}

    private final MapFile map;
    private final Workspace workspace;
    private final CellPictures pictures;
    private Contents contents = new Contents(List.of(), List.of(), ShownMarkers.EMPTY);
    private long revision = -1;
    private boolean reading;

    MapContents(MapFile map, Palette palette, Workspace workspace) {
        this.map = map;
        this.workspace = workspace;
        this.pictures = new CellPictures(palette, workspace.tasks());
    }

    MapFile map() {
        return map;
    }

    CellPictures pictures() {
        return pictures;
    }

    /** Largest first. */
    List<Segment> segments() {
        return contents.segments();
    }

    ShownMarkers markers() {
        return contents.markerIndex();
    }

    /** Starts to read the map again if it has changed. */
    void catchUp() {
        MapSnapshot snapshot = map.snapshot();
        if (reading || snapshot.revision() == revision) {
            return;
        }
        reading = true;
        revision = snapshot.revision();
        Contents before = contents;
        workspace.tasks().run(() -> read(snapshot, before), this::finish, failure -> {
            finish(before);
            workspace.notifier().failed(failure);
        });
    }

    private void finish(Contents read) {
        contents = read;
        reading = false;
    }

    private static Contents read(MapSnapshot snapshot, Contents before) {
        List<LocatedMarker> markers = snapshot.markers();
        ShownMarkers markerIndex = markers.equals(before.markers()) ? before.markerIndex() : new ShownMarkers(markers);
        return new Contents(snapshot.segments(), markers, markerIndex);
    }
}
