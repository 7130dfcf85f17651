package cairn.render.mapview;

import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.note.LocatedEntrance;
import cairn.render.settings.Layer;
import cairn.render.settings.Settings;
import cairn.render.ui.Box;
import cairn.render.ui.Canvas;
import cairn.render.ui.Font;
import cairn.render.ui.Theme;
import cairn.render.ui.Ui;
import cairn.render.ui.symbol.MarkerSymbols;
import cairn.render.ui.symbol.NameTags;
import cairn.render.ui.symbol.RouteSymbols;
import com.google.common.collect.Lists;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Draws a flat map: the ground, then markers, then whoever is on it. */
final class MapPainter {
    private static final int MOST_MARKERS = 150;
    private static final int MOST_NAMES = 40;
    private static final int DIMMING = 0xA80E1216;
    private static final int SECRET = 0xD0C58CF5;

    /** Above this zoom level, the doors of houses are left out. */
    private static final int FURTHEST_DOORS = 1;

    private static final float HEADING_LENGTH = 34;
    private static final double HEADING_HALF_ANGLE = 0.5;

    private final MapHost host;
    private final Settings settings;
    private final MarkerSymbols symbols;

    MapPainter(MapHost host, Settings settings, MarkerSymbols symbols) {
        this.host = host;
        this.settings = settings;
        this.symbols = symbols;
    }

    /** The symbols of one frame, to find what a click lands on. */
    record Drawn(Viewport view, List<LocatedMarker> markers, List<LocatedEntrance> entrances) {
        Optional<LocatedMarker> markerAt(float x, float y) {
            return markers.stream()
                    .filter(marker -> extent(view, marker).contains(x, y))
                    .reduce((below, above) -> above);
        }

        Optional<LocatedEntrance> entranceAt(float x, float y) {
            return entrances.stream()
                    .filter(way -> extent(view, way).contains(x, y))
                    .reduce((below, above) -> above);
        }
    }

    /**
     * Draws one view.
     *
     * @param layered whether to show a cave with its surface, or a surface with its caves
     */
    @CanIgnoreReturnValue
    Drawn draw(Ui ui, Viewport view, MapContents contents, ShownMarkers shown, boolean withNames, boolean layered) {
        boolean withMarkers = settings.shows(Layer.MARKERS);
        Drawn drawn = new Drawn(
                view,
                withMarkers ? shown.in(view.cells(), MOST_MARKERS) : List.of(),
                withMarkers ? entrancesIn(view, contents) : List.of());
        List<MapHost.Figure> figures = host.figures().stream()
                .filter(figure -> shows(view, figure.at()))
                .toList();
        Canvas canvas = ui.canvas();
        ui.clipped(view.box(), () -> {
            canvas.fill(view.box(), 0, Theme.WELL);
            if (!layered || !drawLayers(canvas, view, contents)) {
                contents.pictures().draw(canvas, view, contents.map().snapshot(), settings.overlays());
            }
            if (withNames) {
                contents.secrets().forEach(secret -> drawSecret(canvas, view, secret));
            }
            host.here().filter(here -> shows(view, here)).ifPresent(here -> drawHeading(canvas, view, here));
            host.figures().forEach(figure -> drawRoute(canvas, view, figure));
            drawn.markers().forEach(marker -> drawMarker(canvas, view, marker));
            drawn.entrances().forEach(way -> drawEntrance(canvas, extent(view, way)));
            figures.forEach(figure -> drawFigure(canvas, view, figure));
            if (withNames) {
                NameTags names = new NameTags(canvas, MOST_NAMES);
                figures.stream()
                        .filter(figure -> figure.role() == MapHost.Role.OWN)
                        .forEach(figure -> names.keepClear(extent(view, figure)));
                names.addCrowd(tagsOf(view, figures, MapHost.Role.OWN));
                names.addCrowd(tagsOf(view, figures, MapHost.Role.KIN));
                drawn.markers().forEach(marker -> name(view, marker, names));
            }
        });
        canvas.outline(view.box(), 0, 1, Theme.EDGE);
        if (ui.isHovered(view.box())) {
            float x = ui.router().x();
            float y = ui.router().y();
            drawn.markerAt(x, y)
                    .ifPresent(marker -> ui.tip(view.box(), marker.marker().name()));
            drawn.entranceAt(x, y)
                    .map(way -> contents.index().title(way.to().segment()))
                    .ifPresent(title -> ui.tip(view.box(), title.isEmpty() ? "Entrance" : "To " + title));
            figures.forEach(figure -> ui.tip(extent(view, figure), figure.name()));
        }
        return drawn;
    }

    /** Draws cave floors over their dimmed surface. Returns false if the view has neither above or below it. */
    private boolean drawLayers(Canvas canvas, Viewport view, MapContents contents) {
        SegmentIndex index = contents.index();
        SegmentId own = view.centre().segment();
        Optional<SegmentId> above = index.surfaceAbove(own);
        List<SegmentId> caves = above.isPresent() ? List.of(own) : index.cavesUnder(own);
        Optional<Viewport> surface = index.align(view, above.orElse(own));
        if (caves.isEmpty() || surface.isEmpty()) {
            return false;
        }
        MapSnapshot map = contents.map().snapshot();
        contents.pictures().draw(canvas, surface.get(), map, settings.overlays());
        canvas.fill(view.box(), 0, DIMMING);
        caves.stream()
                .limit(CellPictures.MOST_CAVES)
                .flatMap(cave -> index.align(view, cave).stream())
                .forEach(below -> contents.caveFloors().draw(canvas, below, map, Set.of()));
        return true;
    }

    private static List<LocatedEntrance> entrancesIn(Viewport view, MapContents contents) {
        return contents.entrancesFrom(view.centre().segment()).stream()
                .filter(way -> shows(view, MapPoint.centreOf(way.from())))
                .filter(way -> view.level() <= FURTHEST_DOORS
                        || !contents.index().isInterior(way.to().segment()))
                .limit(MOST_MARKERS)
                .toList();
    }

    /** An arch. */
    private static void drawEntrance(Canvas canvas, Box box) {
        canvas.fill(box, 4, Theme.WELL);
        canvas.fill(box.inset(1.5f), 3, Theme.INFO);
        canvas.disc(box.centreX(), box.centreY() - 0.5f, 2.5f, Theme.WELL);
        canvas.fill(new Box(box.centreX() - 2.5f, box.centreY() - 0.5f, 5, box.height() / 2), 0, Theme.WELL);
    }

    private static void drawSecret(Canvas canvas, Viewport view, MapContents.SecretArea secret) {
        if (secret.centre().segment().equals(view.centre().segment())) {
            float radius = (float) Math.max(12, secret.radius() * view.pointsPerTile());
            MapPoint at = MapPoint.centreOf(secret.centre());
            canvas.ring(view.screenX(at.x()), view.screenY(at.y()), radius, radius, 2, SECRET);
        }
    }

    private static Box extent(Viewport view, LocatedEntrance way) {
        MapPoint at = MapPoint.centreOf(way.from());
        return Box.around(view.screenX(at.x()), view.screenY(at.y()), 14, 14);
    }

    private void drawMarker(Canvas canvas, Viewport view, LocatedMarker marker) {
        MapPoint at = MapPoint.centreOf(marker.tile());
        if (shows(view, at)) {
            symbols.draw(
                    canvas,
                    view.screenX(at.x()),
                    view.screenY(at.y()),
                    marker.marker().style());
        }
    }

    private static void name(Viewport view, LocatedMarker marker, NameTags names) {
        MapPoint at = MapPoint.centreOf(marker.tile());
        if (shows(view, at)) {
            float below = extent(view, marker).endY() + 10;
            names.addIfRoom(new NameTags.Tag(
                    view.screenX(at.x()), below, marker.marker().name(), Font.SMALL, Theme.TEXT));
        }
    }

    /** The most important first. */
    private static List<NameTags.Tag> tagsOf(Viewport view, List<MapHost.Figure> figures, MapHost.Role role) {
        return Lists.reverse(figures).stream()
                .filter(figure -> figure.role() == role)
                .map(figure -> new NameTags.Tag(
                        view.screenX(figure.at().x()),
                        view.screenY(figure.at().y()) - 17,
                        figure.name(),
                        Font.SMALL,
                        figure.color()))
                .toList();
    }

    /** Players are discs, hollow for a stranger, and animals are triangles. The game's icon takes the symbol's place. */
    private void drawFigure(Canvas canvas, Viewport view, MapHost.Figure figure) {
        float x = view.screenX(figure.at().x());
        float y = view.screenY(figure.at().y());
        if (figure.icon().isPresent()
                && symbols.drawIcon(canvas, x, y, figure.icon().get())) {
            if (figure.role() != MapHost.Role.ANIMAL) {
                canvas.ring(x, y, MarkerSymbols.SIZE / 2, MarkerSymbols.SIZE / 2, 1.5f, figure.color());
            }
            return;
        }
        switch (figure.role()) {
            case ANIMAL -> drawTriangle(canvas, x, y, 3, figure.color());
            case DANGEROUS_ANIMAL -> drawTriangle(canvas, x, y, 5, figure.color());
            case KIN, STRANGER, OWN -> {
                canvas.disc(x, y, 5.5f, Theme.WELL);
                canvas.disc(x, y, 4, figure.color());
                if (figure.role() == MapHost.Role.STRANGER) {
                    canvas.disc(x, y, 1.8f, Theme.WELL);
                }
            }
        }
    }

    private static void drawTriangle(Canvas canvas, float x, float y, float size, int color) {
        float edge = size + 2;
        canvas.polygon(Theme.WELL, x, y - edge - 1, x + edge, y + edge - 1, x - edge, y + edge - 1);
        canvas.polygon(color, x, y - size, x + size, y + size, x - size, y + size);
    }

    /** The stretches that lie in the view's segment, and the goal if that does. */
    private static void drawRoute(Canvas canvas, Viewport view, MapHost.Figure figure) {
        if (figure.route().isEmpty()) {
            return;
        }
        float[] line = new float[2 + 2 * figure.route().size()];
        for (int i = 0; i < line.length; i += 2) {
            MapPoint point =
                    i == 0 ? figure.at() : MapPoint.centreOf(figure.route().get(i / 2 - 1));
            line[i] = point.segment().equals(view.centre().segment()) ? view.screenX(point.x()) : Float.NaN;
            line[i + 1] = view.screenY(point.y());
        }
        RouteSymbols.drawLine(canvas, figure.color(), line);
        if (!Float.isNaN(line[line.length - 2])) {
            RouteSymbols.drawGoal(canvas, line[line.length - 2], line[line.length - 1], figure.color());
        }
    }

    private static Box extent(Viewport view, MapHost.Figure figure) {
        return Box.around(
                view.screenX(figure.at().x()), view.screenY(figure.at().y()), 12, 12);
    }

    /** A wedge that shows which way the camera faces. */
    private void drawHeading(Canvas canvas, Viewport view, MapPoint here) {
        float x = view.screenX(here.x());
        float y = view.screenY(here.y());
        float[] wedge = new float[12];
        wedge[0] = x;
        wedge[1] = y;
        for (int corner = 1; corner <= 5; corner++) {
            double angle = host.heading() + HEADING_HALF_ANGLE * (corner - 3) / 2;
            wedge[2 * corner] = x + (float) Math.sin(angle) * HEADING_LENGTH;
            wedge[2 * corner + 1] = y - (float) Math.cos(angle) * HEADING_LENGTH;
        }
        canvas.polygon(0x50FFFFFF, wedge);
    }

    private static Box extent(Viewport view, LocatedMarker marker) {
        MapPoint at = MapPoint.centreOf(marker.tile());
        return MarkerSymbols.extent(
                view.screenX(at.x()), view.screenY(at.y()), marker.marker().style());
    }

    private static boolean shows(Viewport view, MapPoint point) {
        return point.segment().equals(view.centre().segment())
                && view.box().inset(-MarkerSymbols.SIZE).contains(view.screenX(point.x()), view.screenY(point.y()));
    }
}
