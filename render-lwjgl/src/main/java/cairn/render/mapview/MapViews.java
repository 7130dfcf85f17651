package cairn.render.mapview;

import cairn.mapfile.palette.Palette;
import cairn.mapfile.resource.Resources;
import cairn.render.mapview.edit.MarkerSpreadsheets;
import cairn.render.settings.Layer;
import cairn.render.settings.Settings;
import cairn.render.ui.Box;
import cairn.render.ui.Theme;
import cairn.render.ui.Ui;
import cairn.render.ui.Workspace;
import cairn.render.ui.symbol.MarkerSymbols;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The minimap and the map window of whichever map is on screen. No method but {@link #close} waits for the disk. */
public final class MapViews implements AutoCloseable {

    /** What moves on the maps without the map itself changing. */
    private record MovingParts(Optional<MapPoint> here, double heading, List<MapHost.Figure> figures) {}

    private final Workspace workspace;
    private final Settings settings;
    private final MapHost host;

    private final MapActions actions;
    private final Minimap minimap;
    private final MapWindow window;
    private Optional<MovingParts> seen = Optional.empty();

    public MapViews(
            Workspace workspace,
            Settings settings,
            MapHost host,
            Palette palette,
            Resources resources,
            MarkerSymbols symbols) {
        this.workspace = workspace;
        this.settings = settings;
        this.host = host;

        this.actions = new MapActions(workspace, settings, host, palette, resources);
        this.minimap = new Minimap(host, new MapPainter(host, settings, symbols));
        this.window = new MapWindow(workspace, settings, host, symbols, actions);
    }

    /** Notices what has happened to the map, and returns whether that needs a new frame. */
    public boolean catchUp() {
        boolean otherMap = actions.catchUp(isWindowOpen());
        if (otherMap) {
            window.follow();
        }
        Optional<MovingParts> before = seen;
        boolean inSight = isWindowOpen() || settings.shows(Layer.MINIMAP);
        seen = inSight ? Optional.of(new MovingParts(host.here(), host.heading(), host.figures())) : Optional.empty();
        return actions.jobs().hasProgressed() || otherMap || !seen.equals(before);
    }

    public void useSpreadsheets(MarkerSpreadsheets format) {
        actions.useSpreadsheets(format);
    }

    public void toggleWindow() {
        workspace.windows().toggle(window);
    }

    private boolean isWindowOpen() {
        return workspace.windows().isOpen(window);
    }

    /** Opens the marker editor for where the player stands. */
    public void markHere() {
        host.here()
                .ifPresentOrElse(
                        actions::addMarker,
                        () -> workspace.notifier().warn("There is no mapped ground here to mark yet."));
    }

    /** Imports, in the background, what was dropped on the window. */
    public void importFiles(List<Path> paths) {
        actions.importFiles(paths);
    }

    public void drawMinimap(Ui ui, Box box) {
        actions.contents().ifPresent(contents -> host.here().ifPresent(here -> minimap.draw(ui, box, contents, here)));
    }

    /** Shows a running import or export, unless the map window does. */
    public void drawProgress(Ui ui, Box box) {
        if (actions.jobs().isBusy() && !isWindowOpen()) {
            ui.panel(box, Theme.PANEL);
            actions.jobs().draw(ui, box.inset(Theme.MARGIN, Theme.GAP));
        }
    }

    @Override
    public void close() {
        actions.close();
    }
}
