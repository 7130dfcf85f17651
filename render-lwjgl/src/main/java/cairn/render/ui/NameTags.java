package cairn.render.ui;

import java.util.ArrayList;
import java.util.List;

/** One frame's names on dark lozenges, kept from covering one another. The first to ask gets the place. */
public final class NameTags {
    private static final int BACKING = 0xB0101418;
    private static final float WIDEST = 240;
    private static final int MOST_STACKED = 8;

    private final Canvas canvas;
    private final int most;
    private final List<Box> taken = new ArrayList<>();

    public NameTags(Canvas canvas, int most) {
        this.canvas = canvas;
        this.most = most;
    }

    /** Centres the text on a point, or leaves it out. */
    public void addIfRoom(float x, float y, String text, Font font, int color) {
        add(x, y, text, font, color, 1);
    }

    /** Centres the text on a point or, in a crowd, above it. */
    public void stack(float x, float y, String text, Font font, int color) {
        add(x, y, text, font, color, MOST_STACKED);
    }

    private void add(float x, float y, String text, Font font, int color, int tries) {
        if (taken.size() >= most || text.isEmpty()) {
            return;
        }
        String shown = Text.shorten(canvas, text, font, WIDEST);
        Box box = Box.around(x, y, canvas.width(shown, font) + 14, font.lineHeight() + 2);
        for (int attempt = 0; attempt < tries; attempt++) {
            if (isFree(box)) {
                taken.add(box);
                canvas.fill(box, box.height() / 2, BACKING);
                canvas.text(box.x() + 7, box.centreY(), shown, font, color);
                return;
            }
            box = box.moved(0, -box.height() - 1);
        }
    }

    private boolean isFree(Box box) {
        for (Box other : taken) {
            if (box.overlaps(other)) {
                return false;
            }
        }
        return true;
    }
}
