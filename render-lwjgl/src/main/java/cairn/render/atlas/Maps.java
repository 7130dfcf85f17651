package cairn.render.atlas;

import cairn.mapfile.palette.Palette;
import cairn.render.settings.Layer;
import cairn.render.settings.Settings;
import cairn.render.ui.Box;
import cairn.render.ui.MarkerSymbols;
import cairn.render.ui.Theme;
import cairn.render.ui.Ui;
import cairn.render.ui.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The minimap and the map window of whichever map is on screen. No method but {@link #close} waits for the disk. */
public final class Maps implements AutoCloseable {

    /** What moves on the maps without the map itself changing. */
    private record Glance(Optional<Spot> here, double heading, List<Surroundings.Figure> figures) {}

    private final Workspace workspace;
    private final Settings settings;
    private final Surroundings surroundings;

    private final Keeper keeper;
    private final Minimap minimap;
    private final MapWindow window;
    private Optional<Glance> seen = Optional.empty();

    public Maps(
            Workspace workspace, Settings settings, Surroundings surroundings, Palette palette, MarkerSymbols symbols) {
        this.workspace = workspace;
        this.settings = settings;
        this.surroundings = surroundings;

        this.keeper = new Keeper(workspace, settings, surroundings, palette);
        this.minimap = new Minimap(surroundings, new MapPainter(surroundings, settings, symbols));
        this.window = new MapWindow(workspace, settings, surroundings, symbols, keeper);
    }

    /** Notices what has happened to the map, and returns whether that needs a new frame. */
    public boolean catchUp() {
        boolean otherMap = keeper.catchUp();
        if (otherMap) {
            window.follow();
        }
        Optional<Glance> before = seen;
        boolean inSight = isWindowOpen() || settings.shows(Layer.MINIMAP);
        seen = inSight
                ? Optional.of(new Glance(surroundings.here(), surroundings.heading(), surroundings.figures()))
                : Optional.empty();
        return keeper.transfers().hasMovedOn() || otherMap || !seen.equals(before);
    }

    public void toggleWindow() {
        workspace.windows().toggle(window);
    }

    private boolean isWindowOpen() {
        return workspace.windows().isOpen(window);
    }

    /** Opens the marker editor for where the player stands. */
    public void markHere() {
        surroundings
                .here()
                .ifPresentOrElse(
                        keeper::addMarker,
                        () -> workspace.notifier().warn("There is no mapped ground here to mark yet."));
    }

    /** Imports, in the background, what was dropped on the window. */
    public void importFiles(List<Path> paths) {
        keeper.importFiles(paths);
    }

    public void drawMinimap(Ui ui, Box box) {
        keeper.atlas().ifPresent(atlas -> surroundings.here().ifPresent(here -> minimap.draw(ui, box, atlas, here)));
    }

    /** Shows a running import or export, unless the map window does. */
    public void drawProgress(Ui ui, Box box) {
        if (keeper.transfers().isBusy() && !isWindowOpen()) {
            ui.panel(box, Theme.PANEL);
            keeper.transfers().draw(ui, box.inset(Theme.MARGIN, Theme.GAP));
        }
    }

    @Override
    public void close() {
        keeper.close();
    }
}
