package cairn.render.ui;

import java.util.List;

/** A few choices that pop up at the pointer. A press anywhere else dismisses them. */
public final class Menu {
    public record Choice(String label, Runnable action) {}

    private static final float WIDTH = 170;
    private static final float PADDING = 4;

    private List<Choice> choices = List.of();
    private float x;
    private float y;

    public void open(float atX, float atY, List<Choice> offered) {
        x = atX;
        y = atY;
        choices = List.copyOf(offered);
    }

    /** Returns whether it was open. */
    public boolean close() {
        boolean wasOpen = !choices.isEmpty();
        choices = List.of();
        return wasOpen;
    }

    public void draw(Ui ui) {
        if (choices.isEmpty()) {
            return;
        }
        ui.cover(this::close);
        Box box = new Box(x + 2, y + 2, WIDTH, choices.size() * Theme.ROW + 2 * PADDING).keptInside(ui.screen());
        ui.panel(box, Theme.PANEL);
        StripLayout rows = new StripLayout(box.inset(PADDING), 0);
        for (Choice choice : choices) {
            Box row = rows.top(Theme.ROW);
            ui.row(row, false, () -> {
                if (close()) {
                    choice.action().run();
                }
            });
            ui.label(row.inset(Theme.GAP, 0), choice.label(), Font.BODY, Theme.TEXT);
        }
    }
}
