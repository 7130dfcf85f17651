package cairn.render.mapview;

import cairn.mapfile.MapFile;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.note.Entrance;
import cairn.mapfile.palette.Palette;
import cairn.mapfile.resource.Resources;
import cairn.render.mapview.edit.Dialogs;
import cairn.render.mapview.edit.ImportExport;
import cairn.render.mapview.edit.MapJobs;
import cairn.render.mapview.edit.MarkerDialog;
import cairn.render.mapview.edit.MarkerSpreadsheets;
import cairn.render.mapview.edit.PendingWrites;
import cairn.render.mapview.edit.Upkeep;
import cairn.render.settings.Settings;
import cairn.render.ui.Menu;
import cairn.render.ui.Text;
import cairn.render.ui.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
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
    private Optional<MarkerSpreadsheets> spreadsheets = Optional.empty();
    private Optional<Marker> linkStart = Optional.empty();

    MapActions(Workspace workspace, Settings settings, MapHost host, Palette palette, Resources resources) {
        this.workspace = workspace;

        this.host = host;
        this.palette = palette;
        this.writes = new PendingWrites(workspace);
        this.jobs = new MapJobs(workspace, writes);
        this.dialogs = new Dialogs(workspace);
        this.files = new ImportExport(workspace, settings, resources, jobs, dialogs);
        this.upkeep = new Upkeep(workspace, jobs, writes, dialogs);
    }

    /** Follows the screen to its map, and that map's commits. Returns whether it is another map than before. */
    boolean catchUp(boolean withIndex) {
        // While nobody is online, the last map stays in use.
        Optional<MapFile> map = host.map().or(() -> contents().map(MapContents::map));
        boolean other = !map.equals(contents().map(MapContents::map));
        if (other) {
            contents =
                    map.map(file -> new MapContents(file, palette, workspace)).orElse(null);
            linkStart = Optional.empty();
            dialogs.close();
            workspace.menu().close(); // Its choices name the last map's segments and markers.
        }
        contents().ifPresent(known -> known.catchUp(withIndex));
        return other;
    }

    Optional<MapContents> contents() {
        return Optional.ofNullable(contents);
    }

    void useSpreadsheets(MarkerSpreadsheets format) {
        spreadsheets = Optional.of(format);
    }

    MapJobs jobs() {
        return jobs;
    }

    void addMarker(MapPoint point) {
        openEditor(point.tile(), Optional.empty());
    }

    void edit(LocatedMarker marker) {
        openEditor(marker.tile(), Optional.of(marker.marker()));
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

    void chooseOtherMap() {
        workspace
                .tasks()
                .run(
                        host::otherMaps,
                        maps -> {
                            if (maps.isEmpty()) {
                                workspace.notifier().notice("The home folder holds no maps.");
                            } else {
                                dialogs.choose("Which map?", maps);
                            }
                        },
                        workspace.notifier()::failed);
    }

    void offerUndo() {
        withWritableMap(upkeep::offerUndo);
    }

    /** What is needed too seldom for a button of its own. */
    List<Menu.Choice> more() {
        List<Menu.Choice> choices = new ArrayList<>(List.of(
                choice("Redo", upkeep::offerRedo),
                choice("Sources…", upkeep::listSources),
                choice("Secrets…", upkeep::listSecrets),
                choice("Find the game's maps", files::findClientMaps)));
        spreadsheets.ifPresent(format -> {
            choices.add(choice("Markers to CSV…", map -> files.chooseMarkerExport(map, format)));
            choices.add(choice("Markers from CSV…", map -> files.chooseMarkerImport(map, format)));
        });
        return choices;
    }

    List<Menu.Choice> choicesFor(SegmentId segment, SegmentIndex.Entry entry) {
        return List.of(
                choice("Name it…", map -> upkeep.askForName(map, segment, entry.name())),
                choice(
                        entry.shared() ? "Stop sharing it" : "Share despite secrets",
                        map -> upkeep.share(map, segment, !entry.shared())),
                choice("Forget it…", map -> upkeep.offerToForget(map, segment, entry.title())));
    }

    List<Menu.Choice> choicesFor(MapPoint point) {
        return List.of(
                new Menu.Choice("Add a marker here", () -> addMarker(point)),
                choice("Forget around here…", map -> upkeep.offerToForgetAround(map, point.tile())));
    }

    /** Two markers are linked by choosing one and then the other. */
    List<Menu.Choice> choicesFor(LocatedMarker located) {
        Marker marker = located.marker();
        List<Menu.Choice> choices = new ArrayList<>(List.of(new Menu.Choice("Edit marker", () -> edit(located))));
        linkStart
                .filter(first -> !first.id().equals(marker.id()))
                .ifPresent(first -> choices.add(choice("Link to " + Text.quoted(first.name()), map -> {
                    linkStart = Optional.empty();
                    upkeep.link(map, first, marker);
                })));
        choices.add(new Menu.Choice("Link as an entrance…", () -> {
            linkStart = Optional.of(marker);
            workspace.notifier().notice("Now click the marker at the entrance's other end.");
        }));
        return choices;
    }

    Menu.Choice removing(Entrance entrance) {
        return choice("Remove entrance", map -> upkeep.unlink(map, entrance));
    }

    private Menu.Choice choice(String label, Consumer<MapFile> action) {
        return new Menu.Choice(label, () -> withWritableMap(action));
    }

    /** Cancels a long job, and waits until no write is under way. */
    void close() {
        jobs.cancel();
        writes.awaitAll();
    }

    private void openEditor(SegmentTile tile, Optional<Marker> existing) {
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
