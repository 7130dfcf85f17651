package cairn.render.mapview;

import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.note.LocatedEntrance;
import cairn.render.settings.Layer;
import cairn.render.settings.Settings;
import cairn.render.ui.Box;
import cairn.render.ui.Font;
import cairn.render.ui.Menu;
import cairn.render.ui.Pane;
import cairn.render.ui.PointerTarget;
import cairn.render.ui.StripLayout;
import cairn.render.ui.Text;
import cairn.render.ui.Theme;
import cairn.render.ui.Ui;
import cairn.render.ui.Workspace;
import cairn.render.ui.symbol.MarkerSymbols;
import cairn.render.window.WheelSteps;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The whole map, to pan and zoom, with its markers and segments beside it. */
final class MapWindow implements Pane {
    private static final float SIDEBAR = 236;
    private static final float BUTTON = 76;

    // Room for the switcher, the minimap and the toolbar.
    private static final float CLEAR_LEFT = 280;
    private static final float CLEAR_RIGHT = 228;
    private static final float CLEAR_BOTTOM = 104;
    /** A press that moves no further than this is a click. */
    private static final float SLACK = 4;

    private final Workspace workspace;
    private final Settings settings;
    private final MapHost host;
    private final MapPainter painter;
    private final MapActions actions;
    private final MapCamera view;
    private final MapSearch search;
    private final Sidebar sidebar;
    private final WheelSteps wheel = new WheelSteps();
    private boolean showingSurface = true;
    private boolean showingCaves;

    MapWindow(Workspace workspace, Settings settings, MapHost host, MarkerSymbols symbols, MapActions actions) {
        this.workspace = workspace;
        this.settings = settings;
        this.host = host;
        this.painter = new MapPainter(host, settings, symbols);
        this.actions = actions;
        this.view = new MapCamera(host);
        this.search = new MapSearch(workspace, view::show);
        this.sidebar = new Sidebar(
                view,
                search,
                new SegmentTab(workspace, view, host.isOnlyViewing() ? Optional.empty() : Optional.of(actions)),
                symbols,
                host.isOnlyViewing() ? Optional.empty() : Optional.of(actions::edit));
    }

    void follow() {
        view.follow();
    }

    @Override
    public String title() {
        return "Map";
    }

    @Override
    public Box defaultPlace(Box screen) {
        Box free = screen.withoutLeft(CLEAR_LEFT)
                .withoutRight(CLEAR_RIGHT)
                .withoutBottom(CLEAR_BOTTOM)
                .withoutTop(Theme.MARGIN);
        return Box.around(
                free.centreX(),
                free.centreY(),
                Math.max(leastWidth(), Math.min(1200, free.width())),
                Math.min(820, free.height()));
    }

    @Override
    public float leastWidth() {
        return 760;
    }

    @Override
    public float leastHeight() {
        return 320;
    }

    @Override
    public void draw(Ui ui, Box body) {
        actions.contents()
                .ifPresentOrElse(
                        contents -> draw(ui, body, contents),
                        () -> ui.centred(body, "No map is open.", Font.BODY, Theme.MUTED));
    }

    private void draw(Ui ui, Box body, MapContents contents) {
        StripLayout parts = new StripLayout(body, Theme.GAP);
        Box side = parts.right(SIDEBAR);
        Box toolbar = parts.top(Theme.ROW);
        Box status = parts.bottom(Theme.ROW);
        search.update(contents, host.here().orElse(view.viewport().centre()));
        ShownMarkers markers = search.markers();
        Box ground = parts.rest();
        view.place(ui, ground, contents.segments())
                .map(viewport ->
                        painter.draw(ui, viewport, contents, markers, /* withNames= */ true, isLayered(contents)))
                .ifPresentOrElse(
                        drawn -> ui.region(ground, new Gesture(drawn)),
                        () -> ui.centred(ground, "Nothing is explored yet.", Font.BODY, Theme.MUTED));
        view.shown().ifPresent(hit -> ui.canvas().ring(ground.centreX(), ground.centreY(), 16, 16, 2, Theme.ACCENT));
        drawLayerSwitch(ui, ground, contents.index());
        drawToolbar(ui, new StripLayout(toolbar, 4));
        if (!actions.jobs().draw(ui, status)) {
            drawStatus(ui, status, ground, contents.index());
        }
        StripLayout column = new StripLayout(side, Theme.GAP);
        if (host.isOnlyViewing()) {
            ui.button(column.bottom(Theme.ROW), "Other maps", actions::chooseOtherMap);
        } else {
            Box buttons = column.bottom(Theme.ROW);
            StripLayout row = new StripLayout(buttons, 4);
            Box more = row.right(Theme.ROW);
            ui.button(more, "…", () -> workspace.menu().open(more.x(), more.y(), actions.more()));
            ui.button(row.rest().column(0, 3, 4), "Import", actions::chooseImport);
            ui.button(row.rest().column(1, 3, 4), "Export", actions::chooseExport);
            ui.button(row.rest().column(2, 3, 4), "Undo", actions::offerUndo);
        }
        sidebar.draw(ui, column.rest(), contents, host.here());
    }

    private void drawToolbar(Ui ui, StripLayout toolbar) {
        ui.toggle(toolbar.left(BUTTON), "◎ Follow", view.isFollowing(), view::follow);
        ui.symbolButton(toolbar.left(Theme.ROW), "−", "Zoom out", () -> view.zoom(-1));
        ui.symbolButton(toolbar.left(Theme.ROW), "+", "Zoom in", () -> view.zoom(1));
        for (Layer layer : List.of(Layer.MARKERS, Layer.PROVINCES, Layer.VILLAGES, Layer.CLAIMS)) {
            Box box = toolbar.right(ui.canvas().width(layer.label(), Font.BODY) + 32);
            ui.checkbox(box, layer.label(), settings.shows(layer), () -> settings.toggle(layer));
        }
    }

    private void drawStatus(Ui ui, Box status, Box ground, SegmentIndex index) {
        Viewport viewport = view.viewport();
        MapPoint point = ui.isHovered(ground)
                ? viewport.groundAt(ui.router().x(), ui.router().y())
                : viewport.centre();
        SegmentTile tile = point.tile();
        String where = Text.shorten(ui.canvas(), index.title(tile.segment()), Font.SMALL, 160) + " · " + tile.x() + ", "
                + tile.y();
        StripLayout parts = new StripLayout(status, Theme.GAP);
        ui.label(parts.right(ui.canvas().width(where, Font.SMALL) + 1), where, Font.SMALL, Theme.MUTED);
        String hint = host.isOnlyViewing()
                ? "Click to fly there · drag to pan"
                : "Click to walk · Shift adds a waypoint · right-click for more";
        ui.label(parts.rest(), hint, Font.SMALL, Theme.MUTED);
    }

    private boolean isLayered(MapContents contents) {
        return contents.index().surfaceAbove(view.viewport().centre().segment()).isPresent()
                ? showingSurface
                : showingCaves;
    }

    /** A switch in the map's corner, where there is something above or below. */
    private void drawLayerSwitch(Ui ui, Box ground, SegmentIndex index) {
        SegmentId segment = view.viewport().centre().segment();
        boolean inCave = index.surfaceAbove(segment).isPresent();
        if (!inCave && index.cavesUnder(segment).isEmpty()) {
            return;
        }
        Box box = ground.inset(Theme.GAP).top(Theme.ROW).left(140);
        ui.canvas().fill(box, Theme.CONTROL_RADIUS, Theme.GLASS);
        if (inCave) {
            ui.checkbox(
                    box.inset(Theme.GAP, 0), "Surface above", showingSurface, () -> showingSurface = !showingSurface);
        } else {
            ui.checkbox(box.inset(Theme.GAP, 0), "Caves below", showingCaves, () -> showingCaves = !showingCaves);
        }
    }

    private void click(float x, float y, PointerTarget.Press press, MapPainter.Drawn drawn) {
        Optional<LocatedEntrance> entrance = drawn.entranceAt(x, y);
        Optional<LocatedMarker> marker = drawn.markerAt(x, y);
        MapPoint point = entrance.map(LocatedEntrance::from)
                .or(() -> marker.map(LocatedMarker::tile))
                .map(MapPoint::centreOf)
                .orElseGet(() -> view.viewport().groundAt(x, y));
        if (entrance.isPresent() && press.primary() && !press.extending()) {
            view.show(entrance.get().to());
        } else if (host.isOnlyViewing() || (press.primary() && (marker.isEmpty() || press.extending()))) {
            host.goTo(point, press.extending());
        } else {
            List<Menu.Choice> choices = new ArrayList<>();
            choices.add(new Menu.Choice("Walk here", () -> host.goTo(point, press.extending())));
            entrance.ifPresent(way -> choices.add(
                    new Menu.Choice("Walk through", () -> host.goTo(MapPoint.centreOf(way.to()), press.extending()))));
            choices.add(new Menu.Choice("Look here", () -> host.lookAt(point)));
            choices.addAll(marker.map(actions::choicesFor).orElseGet(() -> actions.choicesFor(point)));
            entrance.ifPresent(way -> choices.add(actions.removing(way.entrance())));
            workspace.menu().open(x, y, choices);
        }
    }

    /** One press on the ground, which becomes a drag once it moves. */
    private final class Gesture implements PointerTarget {
        private final MapPainter.Drawn drawn;
        private Press button = new Press(false, false, false);
        private float lastX;
        private float lastY;
        private boolean dragging;

        Gesture(MapPainter.Drawn drawn) {
            this.drawn = drawn;
        }

        @Override
        public boolean press(float x, float y, Press press) {
            button = press;
            lastX = x;
            lastY = y;
            dragging = false;
            return true;
        }

        @Override
        public void drag(float x, float y) {
            dragging |= Math.hypot(x - lastX, y - lastY) > SLACK;
            if (dragging) {
                view.drag(x - lastX, y - lastY);
                lastX = x;
                lastY = y;
            }
        }

        @Override
        public void release(float x, float y) {
            if (!dragging && (button.primary() || button.secondary())) {
                click(x, y, button, drawn);
            }
        }

        @Override
        public boolean scroll(float x, float y, double notches) {
            view.zoomAbout(x, y, wheel.steps(notches));
            return true;
        }
    }
}
