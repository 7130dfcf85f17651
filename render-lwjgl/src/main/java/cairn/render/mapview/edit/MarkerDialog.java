package cairn.render.mapview.edit;

import cairn.mapfile.MapFile;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerId;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.palette.Color;
import cairn.mapfile.share.Sharing;
import cairn.render.ui.Box;
import cairn.render.ui.Font;
import cairn.render.ui.Pane;
import cairn.render.ui.StripLayout;
import cairn.render.ui.Text;
import cairn.render.ui.TextField;
import cairn.render.ui.Theme;
import cairn.render.ui.Ui;
import cairn.render.ui.Workspace;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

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
    private final Optional<MarkerId> existing;
    private final TextField name;
    private final TextField radius;
    private final String nameAsShown;

    /** The marker as it was when the dialog opened. Empty until that has been read. */
    private Optional<MarkerDraft> shown = Optional.empty();

    private MarkerStyle style;
    private boolean secret;
    private boolean shared;
    private boolean confirmingDelete;

    /** With no existing marker, it adds one on the tile. */
    public MarkerDialog(
            Workspace workspace, PendingWrites writes, MapFile map, SegmentTile tile, Optional<Marker> marker) {
        this.workspace = workspace;
        this.writes = writes;
        this.map = map;
        this.tile = tile;
        this.existing = marker.map(Marker::id);
        this.style = marker.map(Marker::style).orElse(flag(SWATCHES.get(0), true));
        this.name = workspace.field("Name");
        name.setText(marker.map(Marker::name).orElse("New marker"));
        name.selectAll();
        name.onEnter(this::save);
        this.nameAsShown = name.text();
        this.radius = workspace.field("Tiles");
        radius.setText(String.valueOf(Sharing.USUAL_RADIUS));
        radius.onEnter(this::save);
        marker.ifPresent(stored -> workspace
                .tasks()
                .run(() -> MarkerDraft.of(map.snapshot(), stored), this::show, workspace.notifier()::failed));
    }

    private void show(MarkerDraft stored) {
        shown = Optional.of(stored);
        shared = stored.shared();
        stored.secretRadius().ifPresent(tiles -> {
            secret = true;
            radius.setText(String.valueOf(tiles));
        });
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
        return 330;
    }

    @Override
    public float leastHeight() {
        return 252;
    }

    @Override
    public void draw(Ui ui, Box body) {
        StripLayout rows = new StripLayout(body, Theme.GAP);
        name.draw(ui, rows.top(Theme.ROW));
        Box buttons = rows.bottom(Theme.ROW);
        if (confirmingDelete) {
            ui.paragraph(
                    rows.rest(),
                    "Delete this marker? No import will bring it back." + (secret ? " Its ground stays secret." : ""),
                    Font.BODY,
                    Theme.TEXT);
            ui.button(buttons.column(0, 2, Theme.GAP), "Keep it", () -> confirmingDelete = false);
            ui.mainButton(buttons.column(1, 2, Theme.GAP), "Delete it", () -> existing.ifPresent(this::delete));
            return;
        }
        if (style instanceof MarkerStyle.Flag flag) {
            drawFlagOptions(ui, rows, flag);
        } else {
            ui.label(rows.top(Theme.ROW), "The game chose this marker's icon.", Font.BODY, Theme.MUTED);
        }
        if (!(style instanceof MarkerStyle.Icon)) {
            ui.checkbox(rows.top(24), "Share with the village", shared, () -> {
                shared = !shared;
                workspace.router().focus(name);
            });
        }
        drawSecret(ui, new StripLayout(rows.top(Theme.ROW), Theme.GAP));
        if (existing.isPresent()) {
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

    private void drawSecret(Ui ui, StripLayout row) {
        ui.tip(row.rest(), "Exports, pictures, the site and the village get no ground near a secret");
        if (secret) {
            ui.label(row.right(82), "tiles around", Font.BODY, Theme.MUTED);
            radius.draw(ui, row.right(64));
        }
        ui.checkbox(row.rest(), "Keep it secret", secret, () -> {
            secret = !secret;
            workspace.router().focus(name);
        });
    }

    private void restyle(MarkerStyle chosen) {
        style = chosen;
        workspace.router().focus(name);
    }

    private void save() {
        // The field shows a name on one line and may shorten it; left alone, the name must stay as it was.
        boolean untouched = name.text().equals(nameAsShown);
        String chosenName = shown.filter(stored -> untouched)
                .map(MarkerDraft::name)
                .orElse(name.text().strip());
        Integer tiles = Ints.tryParse(radius.text().strip());
        if (chosenName.isEmpty() && !untouched) {
            workspace.notifier().warn("A marker needs a name.");
        } else if (secret && (tiles == null || tiles < 0)) {
            workspace.notifier().warn("Give the secret's radius as a whole number of tiles.");
        } else if (existing.isEmpty() || shown.isPresent()) {
            write(new MarkerDraft(
                    chosenName, style, secret && tiles != null ? OptionalInt.of(tiles) : OptionalInt.empty(), shared));
        }
    }

    private void write(MarkerDraft draft) {
        Optional<MarkerDraft> before = shown;
        finish(
                () -> existing.ifPresentOrElse(
                        id -> draft.applyTo(map, id, before.orElseThrow()), () -> draft.addTo(map, tile)),
                "Saved the marker " + Text.quoted(draft.name()) + (secret ? " as a secret." : "."));
    }

    private void delete(MarkerId id) {
        finish(() -> map.removeMarker(id), "Deleted the marker " + Text.quoted(nameAsShown) + ".");
    }

    /** A second click within one frame finds the dialog closed, and does nothing. */
    private void finish(Runnable write, String notice) {
        if (!workspace.windows().isOpen(this)) {
            return;
        }
        workspace.close(this);
        writes.run(
                () -> {
                    write.run();
                    return notice;
                },
                workspace.notifier()::notice);
    }

    private static MarkerStyle flag(Swatch swatch, boolean showInWorld) {
        return new MarkerStyle.Flag(Color.ofRgb(swatch.rgb()), showInWorld);
    }
}
