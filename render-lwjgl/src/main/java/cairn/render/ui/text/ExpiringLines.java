package cairn.render.ui.text;

import cairn.mapfile.internal.text.Truncation;
import com.google.common.base.Ticker;
import com.google.common.collect.EvictingQueue;
import java.time.Duration;
import java.util.List;
import java.util.Queue;

/** The last few lines of a log, each shown for a fixed time. They do not fade, so no frames are drawn meanwhile. */
public final class ExpiringLines {
    public record Line(String text, int color, long since) {}

    private static final int LONGEST = 400;

    private final Ticker ticker;
    private final long lifeNanos;
    private final Queue<Line> lines;
    private boolean changed;

    public ExpiringLines(Ticker ticker, int most, Duration life) {
        this.ticker = ticker;
        this.lifeNanos = life.toNanos();
        this.lines = EvictingQueue.create(most);
    }

    /** A line that is already showing starts its time again, rather than showing twice. */
    public void add(String text, int color) {
        String shown = Truncation.cut(text, LONGEST);
        lines.removeIf(line -> line.text().equals(shown));
        lines.add(new Line(shown, color, ticker.read()));
        changed = true;
    }

    public void remove(Line line) {
        changed |= lines.remove(line);
    }

    public void clear() {
        changed |= !lines.isEmpty();
        lines.clear();
    }

    /** Oldest first. */
    public List<Line> lines() {
        return List.copyOf(lines);
    }

    /** Drops the lines whose time is up, and returns whether anything has come or gone since the last call. */
    public boolean update() {
        long now = ticker.read();
        boolean differs = lines.removeIf(line -> now - line.since() > lifeNanos) || changed;
        changed = false;
        return differs;
    }
}
