package cairn.render.panel;

import cairn.mapfile.internal.text.Truncation;
import cairn.render.ui.Box;
import cairn.render.ui.Font;
import cairn.render.ui.StripLayout;
import cairn.render.ui.Theme;
import cairn.render.ui.Ui;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The small panels of text that addons show, stacked down the right of the screen. */
public final class TextPanels {
    private static final int MOST_PANELS = 8;
    private static final int MOST_LINES = 20;
    private static final int LONGEST_LINE = 200;

    private final Map<String, List<String>> shown = new LinkedHashMap<>();
    private boolean changed;

    TextPanels() {}

    /** Shows a panel, or replaces the lines of the one with this title. What is past the limits is left out. */
    public void show(String title, List<String> lines) {
        if (shown.size() < MOST_PANELS || shown.containsKey(title)) {
            List<String> kept = lines.stream()
                    .limit(MOST_LINES)
                    .map(line -> Truncation.cut(line, LONGEST_LINE))
                    .toList();
            changed |= !kept.equals(shown.put(title, kept));
        }
    }

    public void hide(String title) {
        changed |= shown.remove(title) != null;
    }

    /** Returns whether any panel has changed since the last call. */
    boolean update() {
        boolean was = changed;
        changed = false;
        return was;
    }

    void draw(Ui ui, Box room) {
        StripLayout column = new StripLayout(room, Theme.GAP);
        float line = Font.BODY.lineHeight();
        shown.forEach((title, lines) -> {
            int fitting = Math.min(lines.size(), (int) ((column.rest().height() - 2 * Theme.GAP) / line) - 1);
            if (fitting >= 0) {
                Box box = column.top((fitting + 1) * line + 2 * Theme.GAP);
                ui.panel(box, Theme.GLASS);
                StripLayout rows = new StripLayout(box.inset(Theme.MARGIN, Theme.GAP), 0);
                ui.label(rows.top(line), title, Font.BOLD, Theme.ACCENT);
                lines.subList(0, fitting).forEach(text -> ui.label(rows.top(line), text, Font.BODY, Theme.TEXT));
            }
        });
    }
}
