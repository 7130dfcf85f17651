package cairn.render.mapview.edit;

import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.palette.Color;
import cairn.render.ui.Box;
import cairn.render.ui.Font;
import cairn.render.ui.Pane;
import cairn.render.ui.StripLayout;
import cairn.render.ui.Text;
import cairn.render.ui.TextField;
import cairn.render.ui.Theme;
import cairn.render.ui.Ui;
import cairn.render.ui.Workspace;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The window in which one marker is made or changed. Nothing is written until the player saves. */
public final class MarkerDialog implements Pane {
    private record Swatch(String name, int rgb) {}

    private static final List<Swatch> SWATCHES = List.of(
            new Swatch("Red", 0xF0483E),
            new Swatch("Orange", 0xF59331),
            new Swatch("Yellow", 0xF7D848),
            new Swatch("Green", 0x5FD05A),
            new Swatch("Cyan", 0x45D3D8),
            new Swatch("Blue", 0x4A8DF5),
            new Swatch("Violet", 0xA871F0),
            new Swatch("Pink", 0xF58AC8),
            new Swatch("White", 0xFFFFFF));

    private final Workspace workspace;
    private final PendingWrites writes;
    private final MapFile map;
    private final SegmentTile tile;
    private final @Nullable Marker existing;
    private final TextField name;
    private final String nameAsShown;
    private MarkerStyle style;
    private boolean confirmingDelete;

    /** With no existing marker, it adds one on the tile. */
    public MarkerDialog(
            Workspace workspace, PendingWrites writes, MapFile map, SegmentTile tile, @Nullable Marker existing) {
        this.workspace = workspace;
        this.writes = writes;
        this.map = map;
        this.tile = tile;
        this.existing = existing;
        this.style = existing == null ? flag(SWATCHES.get(0), true) : existing.style();
        this.name = workspace.field("Name");
        name.setText(existing == null ? "New marker" : existing.name());
        name.selectAll();
        name.onEnter(this::save);
        this.nameAsShown = name.text();
    }

    public void open() {
        workspace.open(this, name);
    }

    @Override
    public String title() {
        return "Marker";
    }

    @Override
    public Box defaultPlace(Box screen) {
        return Box.around(screen.centreX(), screen.height() * 0.7f, leastWidth(), leastHeight());
    }

    @Override
    public boolean staysOnTop() {
        return true;
    }

    @Override
    public float leastWidth() {
        return 300;
    }

    @Override
    public float leastHeight() {
        return 184;
    }

    @Override
    public void draw(Ui ui, Box body) {
        StripLayout rows = new StripLayout(body, Theme.GAP);
        name.draw(ui, rows.top(Theme.ROW));
        Box buttons = rows.bottom(Theme.ROW);
        if (confirmingDelete && existing != null) {
            Marker doomed = existing;
            ui.paragraph(rows.rest(), "Delete this marker? No import will bring it back.", Font.BODY, Theme.TEXT);
            ui.button(buttons.column(0, 2, Theme.GAP), "Keep it", () -> confirmingDelete = false);
            ui.mainButton(buttons.column(1, 2, Theme.GAP), "Delete it", () -> delete(doomed));
            return;
        }
        if (style instanceof MarkerStyle.Flag flag) {
            drawFlagOptions(ui, rows, flag);
        } else {
            ui.paragraph(rows.rest(), "The game chose this marker's icon.", Font.BODY, Theme.MUTED);
        }
        if (existing != null) {
            ui.button(buttons.column(0, 3, Theme.GAP), "Delete", () -> confirmingDelete = true);
        }
        ui.button(buttons.column(1, 3, Theme.GAP), "Cancel", () -> workspace.close(this));
        ui.mainButton(buttons.column(2, 3, Theme.GAP), "Save", this::save);
    }

    private void drawFlagOptions(Ui ui, StripLayout rows, MarkerStyle.Flag flag) {
        Box row = rows.top(Theme.ROW);
        for (int i = 0; i < SWATCHES.size(); i++) {
            Swatch swatch = SWATCHES.get(i);
            Box box = row.column(i, SWATCHES.size(), 0);
            ui.canvas().disc(box.centreX(), box.centreY(), ui.isHovered(box) ? 10 : 9, Theme.opaque(swatch.rgb()));
            if (flag.color().rgb() == swatch.rgb()) {
                ui.canvas().ring(box.centreX(), box.centreY(), 12.5f, 12.5f, 1.5f, Theme.TEXT);
            }
            ui.tip(box, swatch.name());
            ui.onClick(box, () -> restyle(flag(swatch, flag.showInWorld())));
        }
        ui.checkbox(
                rows.top(24),
                "Show in the world",
                flag.showInWorld(),
                () -> restyle(new MarkerStyle.Flag(flag.color(), !flag.showInWorld())));
    }

    private void restyle(MarkerStyle chosen) {
        style = chosen;
        workspace.router().focus(name);
    }

    private void save() {
        // The field shows a name on one line and may shorten it; left alone, the name must stay as it was.
        boolean untouched = name.text().equals(nameAsShown);
        String chosenName =
                existing != null && untouched ? existing.name() : name.text().strip();
        if (chosenName.isEmpty() && !untouched) {
            workspace.notifier().warn("A marker needs a name.");
            return;
        }
        MarkerStyle chosenStyle = style;
        workspace.close(this);
        writes.run(
                () -> existing == null
                        ? map.addMarker(chosenName, chosenStyle, place())
                        : applyChanges(existing, chosenName, chosenStyle),
                saved -> workspace.notifier().notice("Saved the marker " + Text.quoted(saved.name()) + "."));
    }

    /** Another program may have edited the marker since it was shown, so only what the player changed is written. */
    private Marker applyChanges(Marker shown, String chosenName, MarkerStyle chosenStyle) {
        Marker now = map.refresh()
                .marker(shown.id())
                .orElseThrow(() -> new MapException("That marker has been deleted meanwhile."));
        MarkerStyle merged = now.style();
        if (shown.style() instanceof MarkerStyle.Flag was
                && chosenStyle instanceof MarkerStyle.Flag chosen
                && merged instanceof MarkerStyle.Flag is) {
            merged = new MarkerStyle.Flag(
                    latest(was.color(), chosen.color(), is.color()),
                    latest(was.showInWorld(), chosen.showInWorld(), is.showInWorld()));
        }
        return map.editMarker(now.id(), latest(shown.name(), chosenName, now.name()), merged, now.place());
    }

    private static <T> T latest(T shown, T chosen, T stored) {
        return chosen.equals(shown) ? stored : chosen;
    }

    private Place place() {
        MapSnapshot snapshot = map.snapshot();
        return snapshot.placeOf(snapshot.forward(tile))
                .orElseThrow(() -> new MapException("There is no explored ground there to hold a marker."));
    }

    private void delete(Marker marker) {
        workspace.close(this);
        writes.run(
                () -> {
                    map.removeMarker(marker.id());
                    return marker;
                },
                gone -> workspace.notifier().notice("Deleted the marker " + Text.quoted(gone.name()) + "."));
    }

    private static MarkerStyle flag(Swatch swatch, boolean showInWorld) {
        return new MarkerStyle.Flag(Color.ofRgb(swatch.rgb()), showInWorld);
    }
}
