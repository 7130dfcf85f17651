package cairn.render.atlas;

import cairn.mapfile.MapFile;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.palette.Palette;
import cairn.render.settings.Settings;
import cairn.render.ui.Pane;
import cairn.render.ui.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Holds the map that is on screen, and is the one way by which the panels change it. */
final class Keeper {
    private final Workspace workspace;
    private final Settings settings;
    private final Surroundings surroundings;
    private final Palette palette;
    private final Writes writes;
    private final Transfers transfers;
    private @Nullable Atlas atlas;
    private @Nullable Pane dialog;

    Keeper(Workspace workspace, Settings settings, Surroundings surroundings, Palette palette) {
        this.workspace = workspace;
        this.settings = settings;
        this.surroundings = surroundings;
        this.palette = palette;
        this.writes = new Writes(workspace);
        this.transfers = new Transfers(workspace, writes);
    }

    /** Follows the screen to its map, and that map's commits. Returns whether it is another map than before. */
    boolean catchUp() {
        Optional<MapFile> map = surroundings.map();
        boolean other = !map.equals(atlas().map(Atlas::map));
        if (other) {
            atlas = map.map(file -> new Atlas(file, palette, workspace)).orElse(null);
            transfers.withdrawOffer();
        }
        atlas().ifPresent(Atlas::catchUp);
        return other;
    }

    Optional<Atlas> atlas() {
        return Optional.ofNullable(atlas);
    }

    Transfers transfers() {
        return transfers;
    }

    void addMarker(Spot spot) {
        openEditor(spot.tile(), null);
    }

    void edit(LocatedMarker marker) {
        openEditor(marker.tile(), marker.marker());
    }

    void importFiles(List<Path> paths) {
        withWritableMap(map -> transfers.importInto(map, paths, /* update= */ false));
    }

    void chooseImport() {
        withWritableMap(map -> replaceDialog(new FilePicker(
                        workspace,
                        settings,
                        FilePicker.Purpose.IMPORT,
                        (file, update) -> transfers.importInto(map, List.of(file), update)))
                .open());
    }

    void chooseExport() {
        withWritableMap(map -> replaceDialog(new FilePicker(
                        workspace,
                        settings,
                        FilePicker.Purpose.EXPORT,
                        (file, withoutOwn) -> transfers.export(map, file, withoutOwn)))
                .open());
    }

    /** Cancels a long job, and waits until no write is under way. */
    void close() {
        transfers.cancel();
        writes.awaitAll();
    }

    private void openEditor(SegmentTile tile, @Nullable Marker existing) {
        withWritableMap(map -> replaceDialog(new MarkerEditor(workspace, writes, map, tile, existing))
                .open());
    }

    private <T extends Pane> T replaceDialog(T next) {
        if (dialog != null) {
            workspace.close(dialog);
        }
        dialog = next;
        return next;
    }

    private void withWritableMap(Consumer<MapFile> action) {
        if (surroundings.isOnlyViewing()) {
            workspace.notifier().warn("This map is only being viewed, and cannot be changed here.");
        } else {
            surroundings
                    .map()
                    .ifPresentOrElse(action, () -> workspace.notifier().warn("No map is open."));
        }
    }
}
