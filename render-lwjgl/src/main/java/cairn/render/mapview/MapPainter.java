package cairn.render.mapview;

import cairn.mapfile.marker.LocatedMarker;
import cairn.render.settings.Layer;
import cairn.render.settings.Settings;
import cairn.render.ui.Box;
import cairn.render.ui.Canvas;
import cairn.render.ui.Font;
import cairn.render.ui.MarkerSymbols;
import cairn.render.ui.NameTags;
import cairn.render.ui.Theme;
import cairn.render.ui.Ui;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;

/** Draws a flat map: the ground, then markers, then whoever is on it. */
final class MapPainter {
    private static final int MOST_MARKERS = 150;
    private static final int MOST_NAMES = 40;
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

    /** Returns the markers that it drew. */
    List<LocatedMarker> draw(Ui ui, Viewport view, MapContents contents, ShownMarkers markerIndex, boolean withNames) {
        List<LocatedMarker> markers =
                settings.shows(Layer.MARKERS) ? markerIndex.in(view.cells(), MOST_MARKERS) : List.of();
        Canvas canvas = ui.canvas();
        ui.clipped(view.box(), () -> {
            canvas.fill(view.box(), 0, Theme.WELL);
            contents.pictures().draw(canvas, view, contents.map().snapshot(), settings.overlays());
            host.here().filter(here -> shows(view, here)).ifPresent(here -> drawHeading(canvas, view, here));
            NameTags names = new NameTags(canvas, withNames ? MOST_NAMES : 0);
            markers.forEach(marker -> drawMarker(canvas, view, marker));
            List<MapHost.Figure> figures = host.figures().stream()
                    .filter(figure -> shows(view, figure.at()))
                    .toList();
            figures.forEach(figure -> drawFigure(canvas, view, figure));
            names.addCrowd(Lists.reverse(figures).stream()
                    .filter(figure -> !figure.name().isEmpty())
                    .map(figure -> tagOf(view, figure))
                    .toList());
            markers.forEach(marker -> name(view, marker, names));
        });
        canvas.outline(view.box(), 0, 1, Theme.EDGE);
        if (ui.isHovered(view.box())) {
            markerAt(view, markers, ui.router().x(), ui.router().y())
                    .ifPresent(marker -> ui.tip(view.box(), marker.marker().name()));
        }
        return markers;
    }

    static Optional<LocatedMarker> markerAt(Viewport view, List<LocatedMarker> drawn, float x, float y) {
        return drawn.stream()
                .filter(marker -> extent(view, marker).contains(x, y))
                .reduce((below, above) -> above);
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

    private static NameTags.Tag tagOf(Viewport view, MapHost.Figure figure) {
        return new NameTags.Tag(
                view.screenX(figure.at().x()),
                view.screenY(figure.at().y()) - 17,
                figure.name(),
                Font.SMALL,
                figure.color());
    }

    private static void drawFigure(Canvas canvas, Viewport view, MapHost.Figure figure) {
        float x = view.screenX(figure.at().x());
        float y = view.screenY(figure.at().y());
        canvas.disc(x, y, 5.5f, Theme.WELL);
        canvas.disc(x, y, 4, figure.color());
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
