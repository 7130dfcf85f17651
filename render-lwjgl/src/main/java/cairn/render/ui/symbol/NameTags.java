package cairn.render.ui.symbol;

import cairn.render.ui.Box;
import cairn.render.ui.Canvas;
import cairn.render.ui.Font;
import cairn.render.ui.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One frame's names on dark plates, kept from covering one another. The first to ask gets the place. */
public final class NameTags {
    /** A text to centre on a point. */
    public record Tag(float x, float y, String text, Font font, int color) {}

    private static final int BACKING = 0xB0101418;
    private static final float WIDEST = 240;
    private static final int MOST_STACKED = 4;

    private final Canvas canvas;
    private final int most;
    private final List<Box> taken = new ArrayList<>();
    private int drawn;

    public NameTags(Canvas canvas, int most) {
        this.canvas = canvas;
        this.most = most;
    }

    /** Keeps later tags out of a box. */
    public void keepClear(Box box) {
        taken.add(box);
    }

    private boolean isFree(Box box) {
        return taken.stream().noneMatch(box::overlaps);
    }

    /** Draws the tag where it asks to be, or leaves it out. */
    public void addIfRoom(Tag tag) {
        add(tag, 1);
    }

    /** Draws the tag where it asks to be or, if that is taken, above. */
    public void stack(Tag tag) {
        add(tag, MOST_STACKED);
    }

    /** Stacks the names of a crowd. Those that would overlap become one tag: the first of them, and a count of the rest. */
    public void addCrowd(List<Tag> tags) {
        Map<Box, List<Tag>> groups = new LinkedHashMap<>();
        for (Tag tag : tags) {
            Box box = boxOf(tag);
            Box shared =
                    groups.keySet().stream().filter(box::overlaps).findFirst().orElse(box);
            groups.computeIfAbsent(shared, first -> new ArrayList<>()).add(tag);
        }
        for (List<Tag> group : groups.values()) {
            Tag first = group.get(0);
            String others = group.size() > 1 ? " +" + (group.size() - 1) : "";
            stack(new Tag(first.x(), first.y(), first.text() + others, first.font(), first.color()));
        }
    }

    private void add(Tag tag, int tries) {
        if (drawn >= most || tag.text().isEmpty()) {
            return;
        }
        Box box = boxOf(tag);
        for (int attempt = 0; attempt < tries; attempt++) {
            if (isFree(box)) {
                taken.add(box);
                drawn++;
                canvas.fill(box, box.height() / 2, BACKING);
                canvas.text(box.x() + 7, box.centreY(), shortened(tag), tag.font(), tag.color());
                return;
            }
            box = box.moved(0, -box.height() - 1);
        }
    }

    private Box boxOf(Tag tag) {
        float width = Math.min(WIDEST, canvas.width(tag.text(), tag.font()));
        return Box.around(tag.x(), tag.y(), width + 14, tag.font().lineHeight() + 2);
    }

    private String shortened(Tag tag) {
        return Text.shorten(canvas, tag.text(), tag.font(), WIDEST);
    }
}
