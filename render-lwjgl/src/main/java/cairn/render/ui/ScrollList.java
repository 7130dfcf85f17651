package cairn.render.ui;

import java.util.List;
import java.util.function.BiConsumer;

/** A list of equal rows that scrolls. Only the rows in sight are drawn, so its length costs nothing. */
public final class ScrollList {
    private static final float BAR = 10;
    private static final float SHORTEST_THUMB = 24;

    private final boolean followsEnd;
    private float offset;
    private float furthest;
    private int revealed = -1;

    private ScrollList(boolean followsEnd) {
        this.followsEnd = followsEnd;
    }

    public static ScrollList fromTop() {
        return new ScrollList(false);
    }

    /** Keeps the newest row in sight, unless the player has scrolled back. */
    public static ScrollList followingEnd() {
        return new ScrollList(true);
    }

    /** Goes back to where the list started. */
    public void rewind() {
        offset = followsEnd ? furthest : 0;
    }

    public void scrollBy(float points) {
        offset = Math.max(0, Math.min(furthest, offset + points));
    }

    /** Scrolls just far enough to show this row, when the list is next drawn. */
    public void reveal(int index) {
        revealed = index;
    }

    public <T> void draw(Ui ui, Box box, List<T> items, float rowHeight, BiConsumer<T, Box> drawRow) {
        boolean atEnd = offset >= furthest;
        furthest = Math.max(0, items.size() * rowHeight - box.height());
        offset = followsEnd && atEnd ? furthest : Math.min(offset, furthest);
        if (revealed >= 0) {
            float top = revealed * rowHeight;
            scrollBy(Math.min(top, Math.max(offset, top + rowHeight - box.height())) - offset);
            revealed = -1;
        }
        ui.region(box, new PointerTarget() {
            @Override
            public boolean scroll(float x, float y, double notches) {
                scrollBy((float) -notches * Math.min(3 * rowHeight, box.height()));
                return true;
            }
        });
        Box first = box.withoutRight(furthest > 0 ? BAR : 0).top(rowHeight).moved(0, -offset);
        ui.clipped(box, () -> {
            for (int i = (int) (offset / rowHeight); i < items.size() && i * rowHeight < offset + box.height(); i++) {
                drawRow.accept(items.get(i), first.moved(0, i * rowHeight));
            }
        });
        if (furthest > 0) {
            drawBar(ui, box.right(BAR));
        }
    }

    private void drawBar(Ui ui, Box bar) {
        float thumb = Math.max(SHORTEST_THUMB, bar.height() * bar.height() / (bar.height() + furthest));
        float travel = Math.max(1, bar.height() - thumb);
        Box shown = bar.top(thumb).moved(0, travel * offset / furthest).inset(3, 0);
        ui.canvas().fill(shown, 2, ui.isHovered(bar) ? Theme.MUTED : Theme.FAINT);
        ui.region(
                bar,
                PointerTarget.following((x, y) -> scrollBy((y - bar.y() - thumb / 2) / travel * furthest - offset)));
    }
}
