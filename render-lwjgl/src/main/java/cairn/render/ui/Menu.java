package cairn.render.ui;

import com.google.common.primitives.Doubles;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.List;

/** A few choices that pop up at the pointer. A press anywhere else dismisses them. */
public final class Menu {
    public record Choice(String label, Runnable action) {}

    private static final float LEAST_WIDTH = 170;
    private static final float MOST_WIDTH = 340;
    private static final float KEYCAP = 26;

    /** Keys 1 to 9, and then 0. */
    public static final int MOST_NUMBERED = 10;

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
        List<Choice> closing = choices.stream()
                .map(choice -> new Choice(choice.label(), () -> {
                    if (close()) {
                        choice.action().run();
                    }
                }))
                .toList();
        drawChoices(ui, x, y, closing, /* numbered= */ false);
    }

    /** Draws choices on a panel beside a point, in as many columns as the screen's height calls for. Returns the panel. */
    @CanIgnoreReturnValue
    public static Box drawChoices(Ui ui, float x, float y, List<Choice> choices, boolean numbered) {
        float indent = numbered ? KEYCAP : 0;
        double widest = choices.stream()
                .mapToDouble(choice -> ui.canvas().width(choice.label(), Font.BODY))
                .max()
                .orElse(0);
        float width = (float) Doubles.constrainToRange(widest + indent + 3 * Theme.GAP, LEAST_WIDTH, MOST_WIDTH);
        int rows = Math.max(1, Math.min(choices.size(), (int) ((ui.screen().height() - 2 * PADDING) / Theme.ROW)));
        int columns = Math.max(1, (choices.size() + rows - 1) / rows);
        Box box = new Box(x + 2, y + 2, columns * width + 2 * PADDING, rows * Theme.ROW + 2 * PADDING)
                .keptInside(ui.screen());
        ui.panel(box, Theme.PANEL);
        for (int i = 0; i < choices.size(); i++) {
            Box row = box.inset(PADDING)
                    .column(i / rows, columns, 0)
                    .top(Theme.ROW)
                    .moved(0, i % rows * Theme.ROW);
            ui.row(row, false, choices.get(i).action());
            Box text = row.inset(Theme.GAP, 0);
            if (numbered && i < MOST_NUMBERED) {
                ui.keycap(text, String.valueOf((i + 1) % MOST_NUMBERED));
            }
            ui.label(text.withoutLeft(indent), choices.get(i).label(), Font.BODY, Theme.TEXT);
        }
        return box;
    }
}
