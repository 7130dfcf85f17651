package cairn.render.panel;

import cairn.render.settings.InputHint;
import cairn.render.settings.KeyBindings;
import cairn.render.settings.Layer;
import cairn.render.settings.Settings;
import cairn.render.ui.Box;
import cairn.render.ui.Font;
import cairn.render.ui.StripLayout;
import cairn.render.ui.Theme;
import cairn.render.ui.Ui;
import java.util.List;

/** The strips along the bottom of the screen: a button for each window, and hints for beginners. */
final class Toolbar {

    private static final float PADDING = 4;

    private final KeyBindings keys;
    private final Settings settings;

    Toolbar(KeyBindings keys, Settings settings) {
        this.keys = keys;
        this.settings = settings;
    }

    /** Draws the buttons in the bottom right corner of the room. Keys are not shown while a form has the keyboard. */
    void drawButtons(Ui ui, Box room, List<Shortcut> shortcuts, boolean withKeys) {
        List<InputHint> faces = shortcuts.stream()
                .map(each -> keys.hint(each.id(), each.label())
                        .filter(gesture -> withKeys)
                        .orElse(new InputHint("", each.label())))
                .toList();
        Box bar = room.bottom(Theme.BAR).right(width(ui, faces) + 2 * PADDING);
        ui.panel(bar, Theme.GLASS);
        StripLayout buttons = new StripLayout(bar.inset(PADDING), 0);
        for (int i = 0; i < faces.size(); i++) {
            Box button = buttons.left(width(ui, faces.get(i)));
            ui.row(button, false, shortcuts.get(i).action());
            draw(ui, button, faces.get(i));
        }
    }

    /** Draws the tips at the bottom right of the room, until the player dismisses them. */
    void drawTips(Ui ui, Box room, List<InputHint> tips) {
        if (!settings.shows(Layer.TIPS)) {
            return;
        }
        Box bar = room.bottom(Theme.BAR).right(width(ui, tips) + Theme.ROW + 2 * PADDING);
        ui.panel(bar, Theme.GLASS);
        ui.canvas().outline(bar, Theme.PANEL_RADIUS, 1, Theme.faded(Theme.ACCENT, 0.7f));
        StripLayout parts = new StripLayout(bar.inset(PADDING), 0);
        tips.forEach(tip -> draw(ui, parts.left(width(ui, tip)), tip));
        ui.symbolButton(parts.rest(), "✕", "Hide these tips", () -> settings.toggle(Layer.TIPS));
    }

    private static void draw(Ui ui, Box box, InputHint face) {
        Box rest = box.withoutLeft(Theme.GAP);
        float cap = face.input().isEmpty() ? 0 : ui.keycap(rest, face.input()) + 6;
        ui.label(rest.withoutLeft(cap), face.effect(), Font.BODY, Theme.TEXT);
    }

    private static float width(Ui ui, List<InputHint> faces) {
        float sum = 0;
        for (InputHint face : faces) {
            sum += width(ui, face);
        }
        return sum;
    }

    private static float width(Ui ui, InputHint face) {
        float cap = face.input().isEmpty() ? 0 : ui.keycapWidth(face.input()) + 6;
        return cap + ui.canvas().width(face.effect(), Font.BODY) + 2 * Theme.GAP;
    }
}
