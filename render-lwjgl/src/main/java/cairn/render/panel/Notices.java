package cairn.render.panel;

import cairn.render.ui.Box;
import cairn.render.ui.Canvas;
import cairn.render.ui.Notifier;
import cairn.render.ui.StripLayout;
import cairn.render.ui.Theme;
import cairn.render.ui.Ui;
import cairn.render.ui.text.ExpiringLines;
import cairn.render.ui.text.LogView;
import cairn.render.ui.text.WrappedText;
import com.google.common.base.Ticker;
import com.google.common.collect.Iterables;
import java.time.Duration;

/** Short-lived messages at the top of the screen. The console's log keeps them for reading again. */
final class Notices implements Notifier {
    private static final int MOST = 5;
    private static final int MOST_KEPT = 3;
    private static final int MOST_LINES = 4;
    private static final Duration LIFE = Duration.ofSeconds(7);
    private static final float WIDEST = 440;
    private static final float BULLET = 28;

    private final ExpiringLines shown;
    private final ExpiringLines kept;
    private final LogView log;
    private boolean undrawn;

    Notices(Ticker ticker, LogView log) {
        this.shown = new ExpiringLines(ticker, MOST, LIFE);
        this.kept = new ExpiringLines(ticker, MOST_KEPT, Duration.ofDays(7));
        this.log = log;
    }

    @Override
    public void notice(String text) {
        add(shown, text, Theme.INFO);
    }

    @Override
    public void warn(String text) {
        add(shown, text, Theme.BAD);
    }

    @Override
    public void warnUntilDismissed(String text) {
        add(kept, text, Theme.BAD);
    }

    private void add(ExpiringLines lines, String text, int color) {
        lines.add(text, color);
        log.add(text, color);
        undrawn = true;
    }

    boolean update() {
        boolean changed = kept.update();
        return shown.update() || changed;
    }

    boolean isUndrawn() {
        return undrawn;
    }

    void draw(Ui ui, Box room) {
        undrawn = false;
        Canvas canvas = ui.canvas();
        float widest = Math.min(WIDEST, room.width() - BULLET - Theme.MARGIN);
        StripLayout rows = new StripLayout(room, 6);
        for (ExpiringLines.Line line : Iterables.concat(kept.lines(), shown.lines())) {
            WrappedText wrapped = WrappedText.of(canvas, line.text(), widest, MOST_LINES);
            Box row = rows.top(wrapped.height() + 14);
            Box box = Box.around(row.centreX(), row.centreY(), wrapped.width() + BULLET + Theme.MARGIN, row.height());
            ui.panel(box, Theme.PANEL);
            canvas.disc(box.x() + 15, box.y() + 16, 4, line.color());
            wrapped.draw(ui, box.x() + BULLET, box.y() + 7, Theme.TEXT);
            ui.onClick(box, () -> {
                kept.remove(line);
                shown.remove(line);
            });
        }
    }
}
