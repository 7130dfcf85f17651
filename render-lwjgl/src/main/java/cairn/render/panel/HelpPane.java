package cairn.render.panel;

import cairn.render.panel.crew.Switcher;
import cairn.render.settings.InputHint;
import cairn.render.settings.KeyBindings;
import cairn.render.ui.Box;
import cairn.render.ui.Font;
import cairn.render.ui.Pane;
import cairn.render.ui.ScrollList;
import cairn.render.ui.StripLayout;
import cairn.render.ui.Theme;
import cairn.render.ui.Ui;
import java.util.ArrayList;
import java.util.List;

/** What the mouse does, and what the keys do as they are bound now. */
final class HelpPane implements Pane {
    private static final float ROW = 25;

    private final HudMode mode;
    private final KeyBindings keys;
    private final ScrollList mouseList = ScrollList.fromTop();
    private final ScrollList keyList = ScrollList.fromTop();

    HelpPane(HudMode mode, KeyBindings keys) {
        this.mode = mode;
        this.keys = keys;
    }

    @Override
    public String title() {
        return "Help";
    }

    @Override
    public Box defaultPlace(Box screen) {
        return Box.around(screen.centreX(), screen.centreY(), 780, 560);
    }

    @Override
    public float leastWidth() {
        return 700;
    }

    @Override
    public float leastHeight() {
        return 290;
    }

    @Override
    public void draw(Ui ui, Box body) {
        StripLayout columns = new StripLayout(body, 2 * Theme.GAP);
        StripLayout mouse = new StripLayout(columns.left(body.width() * 0.55f), 0);
        ui.label(mouse.top(ROW), "Mouse", Font.BOLD, Theme.MUTED);
        List<InputHint> gestures = new ArrayList<>(mode.gestures());
        gestures.addAll(keys.gestures());
        mouseList.draw(ui, mouse.rest(), gestures, ROW, (gesture, row) -> drawRow(ui, gesture, row, 132));

        List<InputHint> bound = keys.byGroup().values().stream()
                .filter(action -> !Switcher.isLaterNumber(action.id()))
                .flatMap(action -> keys.hint(action.id(), action.label()).stream())
                .toList();
        ui.label(columns.rest().top(ROW), "Keys (change them in Settings)", Font.BOLD, Theme.MUTED);
        keyList.draw(ui, columns.rest().withoutTop(ROW), bound, ROW, (gesture, row) -> drawRow(ui, gesture, row, 64));
    }

    private static void drawRow(Ui ui, InputHint gesture, Box row, float indent) {
        float cap = ui.keycap(row, gesture.input()) + Theme.GAP;
        ui.label(row.withoutLeft(Math.max(cap, indent)), gesture.effect(), Font.BODY, Theme.TEXT);
    }
}
