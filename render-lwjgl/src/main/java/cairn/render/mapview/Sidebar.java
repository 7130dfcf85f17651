package cairn.render.mapview;

import cairn.mapfile.Segment;
import cairn.mapfile.internal.text.Counts;
import cairn.mapfile.marker.LocatedMarker;
import cairn.render.ui.Box;
import cairn.render.ui.Font;
import cairn.render.ui.MarkerSymbols;
import cairn.render.ui.ScrollList;
import cairn.render.ui.StripLayout;
import cairn.render.ui.TextField;
import cairn.render.ui.Theme;
import cairn.render.ui.Ui;
import cairn.render.ui.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The map window's lists: markers, narrowed by a search, and segments. */
final class Sidebar {
    private static final float ROW = 26;

    private record Search(ShownMarkers among, String text) {}

    private final Workspace workspace;
    private final MapCamera view;
    private final MarkerSymbols symbols;
    private final Optional<Consumer<LocatedMarker>> editor;
    private final TextField query;
    private final ScrollList markerList = ScrollList.fromTop();
    private final ScrollList segmentList = ScrollList.fromTop();
    private boolean showingSegments;
    private Search answered = new Search(ShownMarkers.EMPTY, "");
    private ShownMarkers found = ShownMarkers.EMPTY;
    private boolean searching;

    Sidebar(Workspace workspace, MapCamera view, MarkerSymbols symbols, Optional<Consumer<LocatedMarker>> editor) {
        this.workspace = workspace;
        this.view = view;
        this.symbols = symbols;
        this.editor = editor;
        this.query = workspace.field("Search markers");
        query.onEnter(() -> found.byName().stream().findFirst().ifPresent(view::show));
    }

    /** The markers that the search leaves. While a search is running, those of the one before. */
    ShownMarkers markers(MapContents contents) {
        Search wanted = new Search(contents.markers(), query.text());
        if (wanted.text().isBlank()) {
            finish(wanted, wanted.among());
        } else if (!searching && !wanted.equals(answered)) {
            searching = true;
            workspace
                    .tasks()
                    .run(
                            () -> wanted.among().matching(wanted.text()),
                            matches -> finish(wanted, matches),
                            workspace.notifier()::failed);
        }
        return found;
    }

    private void finish(Search search, ShownMarkers matches) {
        if (!search.text().equals(answered.text())) {
            markerList.rewind();
        }
        answered = search;
        found = matches;
        searching = false;
    }

    void draw(Ui ui, Box box, MapContents contents, Optional<MapPoint> here) {
        StripLayout rows = new StripLayout(box, Theme.GAP);
        Box tabs = rows.top(Theme.ROW);
        ui.toggle(tabs.column(0, 2, 4), "Markers", !showingSegments, () -> showingSegments = false);
        ui.toggle(tabs.column(1, 2, 4), "Segments", showingSegments, () -> showingSegments = true);
        if (showingSegments) {
            segmentList.draw(
                    ui, rows.rest(), contents.segments(), ROW, (segment, row) -> drawSegment(ui, segment, row));
            return;
        }
        query.draw(ui, rows.top(Theme.ROW));
        List<LocatedMarker> markers = found.byName();
        if (markers.isEmpty()) {
            String why = answered.text().isBlank() ? "No markers yet" : "No marker has that name";
            ui.centred(rows.rest().top(2 * ROW), why, Font.BODY, Theme.FAINT);
        }
        markerList.draw(ui, rows.rest(), markers, ROW, (marker, row) -> drawMarker(ui, marker, row, here));
    }

    private void drawMarker(Ui ui, LocatedMarker marker, Box row, Optional<MapPoint> here) {
        boolean chosen = view.isShowing(marker);
        ui.row(row, chosen, () -> view.show(marker));
        symbols.drawIn(ui.canvas(), row.left(ROW + 2), marker.marker().style());
        int color = view.isIn(marker.tile().segment()) ? Theme.TEXT : Theme.MUTED;
        StripLayout parts = new StripLayout(row.withoutLeft(ROW + 2), 4);
        if (editor.isPresent() && (chosen || ui.isHovered(row))) {
            ui.symbolButton(parts.right(ROW), "✎", "Edit", () -> editor.get().accept(marker));
        } else {
            // Many markers share a name, and only this tells them apart.
            String away = here.filter(
                            point -> point.segment().equals(marker.tile().segment()))
                    .map(point ->
                            Counts.grouped(Math.round(point.distanceTo(MapPoint.centreOf(marker.tile()))), "tile"))
                    .orElse("");
            ui.label(parts.right(ui.canvas().width(away, Font.SMALL) + 4), away, Font.SMALL, Theme.FAINT);
        }
        ui.label(parts.rest(), marker.marker().name(), Font.BODY, color);
    }

    private void drawSegment(Ui ui, Segment segment, Box row) {
        ui.row(row, view.isIn(segment.id()), () -> view.frame(segment));
        String size = Counts.grouped(segment.gridCount(), "grid");
        StripLayout parts = new StripLayout(row.inset(Theme.GAP, 0), 4);
        ui.label(parts.right(ui.canvas().width(size, Font.SMALL) + 1), size, Font.SMALL, Theme.MUTED);
        ui.label(parts.rest(), "Segment " + segment.id(), Font.BODY, Theme.TEXT);
    }
}
