package cairn.render.panel;

import cairn.render.panel.crew.AlertBoard;
import cairn.render.settings.KeyBindings;
import cairn.render.settings.Layer;
import cairn.render.settings.Settings;
import cairn.render.ui.Box;
import cairn.render.ui.Font;
import cairn.render.ui.Pane;
import cairn.render.ui.StripLayout;
import cairn.render.ui.Theme;
import cairn.render.ui.Ui;
import cairn.render.ui.Workspace;
import cairn.session.Alert;
import com.google.common.collect.Lists;
import com.google.common.primitives.Doubles;
import java.util.List;

/** The window of settings. Each takes effect, and is saved, as it changes. */
final class SettingsPane implements Pane {
    private enum Tab {
        GENERAL,
        ALERTS,
        KEYS
    }

    private static final double SCALE_STEP = 0.25;
    private static final float LABEL = 110;

    private final Settings settings;
    private final KeyList keyList;
    private Tab tab = Tab.GENERAL;

    SettingsPane(Workspace workspace, Settings settings, KeyBindings keys) {
        this.settings = settings;
        this.keyList = new KeyList(workspace, keys);
    }

    @Override
    public String title() {
        return "Settings";
    }

    @Override
    public Box defaultPlace(Box screen) {
        return Box.around(screen.centreX(), screen.centreY(), 420, leastHeight());
    }

    @Override
    public float leastWidth() {
        return 380;
    }

    @Override
    public float leastHeight() {
        return 370;
    }

    @Override
    public void draw(Ui ui, Box body) {
        StripLayout rows = new StripLayout(body, Theme.GAP);
        Box tabs = rows.top(Theme.ROW);
        ui.toggle(tabs.column(0, 3, 4), "General", tab == Tab.GENERAL, () -> tab = Tab.GENERAL);
        ui.toggle(tabs.column(1, 3, 4), "Alerts", tab == Tab.ALERTS, () -> tab = Tab.ALERTS);
        ui.toggle(tabs.column(2, 3, 4), "Keys", tab == Tab.KEYS, () -> tab = Tab.KEYS);
        switch (tab) {
            case GENERAL -> drawGeneral(ui, rows);
            case ALERTS -> drawAlerts(ui, rows);
            case KEYS -> keyList.draw(ui, rows.rest());
        }
    }

    private void drawAlerts(Ui ui, StripLayout rows) {
        ui.label(rows.top(Theme.ROW), "Raise an alert for", Font.BOLD, Theme.MUTED);
        for (Alert.Kind kind : Alert.Kind.values()) {
            String setting = AlertBoard.setting(kind);
            String label = switch (kind) {
                case ATTACK -> "An attack";
                case HEALTH -> "Falling health";
                case STRANGER -> "A stranger in sight";
                case ANIMAL -> "A dangerous animal in sight";
                case LINK -> "A connection that has gone quiet";
            };
            ui.checkbox(
                    rows.top(22),
                    label,
                    settings.isOn(setting),
                    () -> settings.setOn(setting, !settings.isOn(setting)));
        }
    }

    private void drawGeneral(Ui ui, StripLayout rows) {
        ui.button(rows.bottom(Theme.ROW), "Put the windows back in their first places", settings::forgetPlaces);
        ui.slider(
                labelled(ui, rows.top(Theme.ROW), "Volume", settings.volume()), settings.volume(), settings::setVolume);
        Box size = labelled(ui, rows.top(Theme.ROW), "Panel size", settings.scale())
                .inset(Theme.GAP, 0);
        ui.button(size.column(0, 2, Theme.GAP), "Smaller", () -> resize(-SCALE_STEP));
        ui.button(size.column(1, 2, Theme.GAP), "Larger", () -> resize(SCALE_STEP));
        ui.label(rows.top(Theme.ROW).withoutTop(10), "Show", Font.BOLD, Theme.MUTED);
        for (List<Layer> pair : Lists.partition(List.of(Layer.values()), 2)) {
            Box row = rows.top(22);
            for (Layer layer : pair) {
                Box box = row.column(pair.indexOf(layer), 2, Theme.GAP);
                ui.checkbox(box, layer.label(), settings.shows(layer), () -> settings.toggle(layer));
            }
        }
    }

    private void resize(double step) {
        settings.setScale(
                Doubles.constrainToRange(settings.scale() + step, Settings.SMALLEST_SCALE, Settings.LARGEST_SCALE));
    }

    /** Draws a name and a percentage, and returns the room between them. */
    private static Box labelled(Ui ui, Box row, String name, double share) {
        StripLayout parts = new StripLayout(row, 0);
        ui.label(parts.left(LABEL), name, Font.BODY, Theme.TEXT);
        ui.centred(parts.right(48), Math.round(share * 100) + "%", Font.BODY, Theme.MUTED);
        return parts.rest();
    }
}
