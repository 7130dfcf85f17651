package cairn.render.mapview;

import cairn.mapfile.internal.text.Counts;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.query.Hit;
import cairn.render.ui.Box;
import cairn.render.ui.Font;
import cairn.render.ui.ScrollList;
import cairn.render.ui.StripLayout;
import cairn.render.ui.Theme;
import cairn.render.ui.Ui;
import cairn.render.ui.symbol.MarkerSymbols;
import java.util.Optional;
import java.util.function.Consumer;

/** The map window's lists: markers, narrowed by a search, and segments. */
final class Sidebar {
    private static final float ROW = 26;
    private static final float WIDEST_TITLE = 90;

    private final MapCamera view;
    private final MapSearch search;
    private final MarkerSymbols symbols;
    private final Optional<Consumer<LocatedMarker>> editor;
    private final ScrollList hitList = ScrollList.fromTop();
    private final SegmentTab segments;
    private boolean showingSegments;
    private String listedFor = "";

    Sidebar(
            MapCamera view,
            MapSearch search,
            SegmentTab segments,
            MarkerSymbols symbols,
            Optional<Consumer<LocatedMarker>> editor) {
        this.view = view;
        this.search = search;
        this.segments = segments;
        this.symbols = symbols;
        this.editor = editor;
    }

    void draw(Ui ui, Box box, MapContents contents, Optional<MapPoint> here) {
        StripLayout rows = new StripLayout(box, Theme.GAP);
        Box tabs = rows.top(Theme.ROW);
        ui.toggle(tabs.column(0, 2, 4), "Markers", !showingSegments, () -> showingSegments = false);
        ui.toggle(tabs.column(1, 2, 4), "Segments", showingSegments, () -> showingSegments = true);
        if (showingSegments) {
            segments.draw(ui, rows.rest(), contents);
            return;
        }
        search.field().draw(ui, rows.top(Theme.ROW));
        if (!listedFor.equals(search.answeredText())) {
            listedFor = search.answeredText();
            hitList.rewind();
        }
        if (search.hits().isEmpty()) {
            String why = listedFor.isBlank()
                    ? "No markers yet"
                    : search.isFindingGround() ? "Searching…" : "Nothing has that name";
            ui.centred(rows.rest().top(2 * ROW), why, Font.BODY, Theme.FAINT);
        }
        hitList.draw(ui, rows.rest(), search.hits(), ROW, (hit, row) -> drawHit(ui, hit, row, here, contents.index()));
    }

    /** The segment's title if it is short enough. */
    private static String whereIs(Ui ui, Hit hit, SegmentIndex index) {
        String title = index.title(hit.tile().segment());
        return ui.canvas().width(title, Font.SMALL) <= WIDEST_TITLE ? title : "elsewhere";
    }

    private void drawHit(Ui ui, Hit hit, Box row, Optional<MapPoint> here, SegmentIndex index) {
        boolean chosen = view.isShowing(hit);
        ui.row(row, chosen, () -> view.show(hit));
        StripLayout parts = new StripLayout(row, 2);
        Box symbol = parts.left(ROW);
        if (hit instanceof Hit.OfMarker found) {
            symbols.drawIn(ui.canvas(), symbol, found.located().marker().style());
        } else if (hit instanceof Hit.OfGround patch) {
            ui.canvas().fill(symbol.inset(6), 3, patch.ground().color().argb());
            ui.tip(row, "A patch of " + Counts.grouped(patch.tiles(), "tile"));
        }
        Optional<Runnable> edit = editor.flatMap(open ->
                hit instanceof Hit.OfMarker found ? Optional.of(() -> open.accept(found.located())) : Optional.empty());
        // The button takes clicks even while hidden, since the pointer can arrive and click within one frame.
        edit.ifPresent(action -> ui.onClick(row.right(ROW), action));
        if (edit.isPresent() && (chosen || ui.isHovered(row))) {
            ui.symbolButton(parts.right(ROW), "✎", "Edit", edit.get());
        } else {
            // Many markers share a name, and only this tells them apart.
            String away = here.flatMap(point -> hit.distanceFrom(point.tile()))
                    .map(tiles -> Counts.grouped(Math.round(tiles), "tile"))
                    .orElseGet(() -> whereIs(ui, hit, index));
            ui.label(parts.right(ui.canvas().width(away, Font.SMALL) + 4), away, Font.SMALL, Theme.FAINT);
        }
        ui.label(parts.rest(), hit.name(), Font.BODY, view.isIn(hit.tile().segment()) ? Theme.TEXT : Theme.MUTED);
    }
}
