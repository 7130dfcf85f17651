package cairn.render.mapview;

import cairn.mapfile.MapFile;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.palette.Palette;
import cairn.render.mapview.edit.Dialogs;
import cairn.render.mapview.edit.ImportExport;
import cairn.render.mapview.edit.MapJobs;
import cairn.render.mapview.edit.MarkerDialog;
import cairn.render.mapview.edit.PendingWrites;
import cairn.render.mapview.edit.Upkeep;
import cairn.render.settings.Settings;
import cairn.render.ui.Menu;
import cairn.render.ui.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Holds the map that is on screen, and is the one way by which the panels change it. */
final class MapActions {
    private final Workspace workspace;

    private final MapHost host;
    private final Palette palette;
    private final PendingWrites writes;
    private final MapJobs jobs;
    private final Dialogs dialogs;
    private final ImportExport files;
    private final Upkeep upkeep;
    private @Nullable MapContents contents;

    MapActions(Workspace workspace, Settings settings, MapHost host, Palette palette) {
        this.workspace = workspace;

        this.host = host;
        this.palette = palette;
        this.writes = new PendingWrites(workspace);
        this.jobs = new MapJobs(workspace, writes);
        this.dialogs = new Dialogs(workspace);
        this.files = new ImportExport(workspace, settings, jobs, dialogs);
        this.upkeep = new Upkeep(workspace, jobs, dialogs);
    }

    /** Follows the screen to its map, and that map's commits. Returns whether it is another map than before. */
    boolean catchUp() {
        // While nobody is online, the last map stays in use.
        Optional<MapFile> map = host.map().or(() -> contents().map(MapContents::map));
        boolean other = !map.equals(contents().map(MapContents::map));
        if (other) {
            contents =
                    map.map(file -> new MapContents(file, palette, workspace)).orElse(null);
        }
        contents().ifPresent(MapContents::catchUp);
        return other;
    }

    Optional<MapContents> contents() {
        return Optional.ofNullable(contents);
    }

    MapJobs jobs() {
        return jobs;
    }

    void addMarker(MapPoint point) {
        openEditor(point.tile(), null);
    }

    void edit(LocatedMarker marker) {
        openEditor(marker.tile(), marker.marker());
    }

    void importFiles(List<Path> paths) {
        withWritableMap(map -> files.importPaths(map, paths, /* update= */ false));
    }

    void chooseImport() {
        withWritableMap(files::chooseImport);
    }

    void chooseExport() {
        withWritableMap(files::chooseExport);
    }

    void offerUndo() {
        withWritableMap(upkeep::offerUndo);
    }

    /** What is needed too seldom for a button of its own. */
    List<Menu.Choice> more() {
        return List.of(new Menu.Choice("Find the game's maps", () -> withWritableMap(files::findClientMaps)));
    }

    /** Cancels a long job, and waits until no write is under way. */
    void close() {
        jobs.cancel();
        writes.awaitAll();
    }

    private void openEditor(SegmentTile tile, @Nullable Marker existing) {
        withWritableMap(map -> dialogs.replaceWith(new MarkerDialog(workspace, writes, map, tile, existing))
                .open());
    }

    private void withWritableMap(Consumer<MapFile> action) {
        if (host.isOnlyViewing()) {
            workspace.notifier().warn("This map is only being viewed, and cannot be changed here.");
        } else {
            contents()
                    .map(MapContents::map)
                    .ifPresentOrElse(action, () -> workspace.notifier().warn("No map is open."));
        }
    }
}
