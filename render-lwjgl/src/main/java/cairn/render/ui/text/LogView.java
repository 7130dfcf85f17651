package cairn.render.ui.text;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_PAGE_DOWN;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_PAGE_UP;

import cairn.mapfile.internal.text.Truncation;
import cairn.render.ui.Box;
import cairn.render.ui.Canvas;
import cairn.render.ui.Font;
import cairn.render.ui.KeyChord;
import cairn.render.ui.ScrollList;
import cairn.render.ui.Text;
import cairn.render.ui.Theme;
import cairn.render.ui.Ui;
import java.util.ArrayList;
import java.util.List;

/** The latest lines of a conversation, wrapped to fit, newest at the bottom. */
public final class LogView {
    private static final int MOST_ENTRIES = 500;
    private static final int LONGEST_ENTRY = 1000;
    private static final int PAGE = 5;

    /** An entry is wrapped when it is first shown, and again only if the width changes. */
    private static final class Entry {
        final Line whole;
        List<Line> wrapped = List.of();
        float wrappedAt = -1;

        Entry(Line whole) {
            this.whole = whole;
        }
    }

    private record Line(String text, int color) {}

    private final Font font;
    private final List<Entry> entries = new ArrayList<>();
    private final List<Line> lines = new ArrayList<>();
    private final ScrollList list = ScrollList.followingEnd();
    private float linesWidth = -1;

    public LogView(Font font) {
        this.font = font;
    }

    public void add(String text, int color) {
        text.lines().forEach(line -> entries.add(new Entry(new Line(Truncation.cut(line, LONGEST_ENTRY), color))));
        entries.subList(0, Math.max(0, entries.size() - MOST_ENTRIES)).clear();
        linesWidth = -1;
    }

    public void showNewest() {
        list.rewind();
    }

    /** Page Up and Page Down scroll. Returns whether the key was one of them. */
    public boolean key(KeyChord chord) {
        boolean paging = chord.key() == GLFW_KEY_PAGE_UP || chord.key() == GLFW_KEY_PAGE_DOWN;
        if (paging) {
            list.scrollBy((chord.key() == GLFW_KEY_PAGE_UP ? -PAGE : PAGE) * font.lineHeight());
        }
        return paging;
    }

    public void draw(Ui ui, Box box) {
        float width = box.width() - Theme.MARGIN;
        if (width != linesWidth && (linesWidth < 0 || !ui.router().isDragging())) {
            wrap(ui.canvas(), width);
        }
        float wholeLines = font.lineHeight() * (int) (box.height() / font.lineHeight());
        list.draw(
                ui,
                box.bottom(wholeLines),
                lines,
                font.lineHeight(),
                (line, row) -> ui.canvas().text(row.x(), row.centreY(), line.text(), font, line.color()));
    }

    private void wrap(Canvas canvas, float width) {
        lines.clear();
        for (Entry entry : entries) {
            if (entry.wrappedAt != width) {
                entry.wrappedAt = width;
                entry.wrapped = Text.wrap(canvas, entry.whole.text(), font, width).stream()
                        .map(text -> new Line(text, entry.whole.color()))
                        .toList();
            }
            lines.addAll(entry.wrapped);
        }
        linesWidth = width;
    }
}
