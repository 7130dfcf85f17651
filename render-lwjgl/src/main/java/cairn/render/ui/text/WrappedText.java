package cairn.render.ui.text;

import cairn.render.ui.Canvas;
import cairn.render.ui.Font;
import cairn.render.ui.Text;
import cairn.render.ui.Ui;
import java.util.ArrayList;
import java.util.List;

/** A short text, wrapped and measured so that a box can be fitted round it. */
public record WrappedText(List<String> lines, float width) {
    /** What does not fit in that many lines ends in an ellipsis. */
    public static WrappedText of(Canvas canvas, String text, float widest, int mostLines) {
        List<String> lines = new ArrayList<>(Text.wrap(canvas, text, Font.BODY, widest));
        if (lines.size() > mostLines) {
            List<String> rest = lines.subList(mostLines - 1, lines.size());
            String last = Text.shorten(canvas, String.join(" ", rest), Font.BODY, widest);
            rest.clear();
            lines.add(last);
        }
        double width = lines.stream()
                .mapToDouble(line -> canvas.width(line, Font.BODY))
                .max()
                .orElse(0);
        return new WrappedText(lines, (float) width);
    }

    public float height() {
        return lines.size() * Font.BODY.lineHeight();
    }

    public void draw(Ui ui, float left, float top, int color) {
        for (int i = 0; i < lines.size(); i++) {
            ui.canvas().text(left, top + (i + 0.5f) * Font.BODY.lineHeight(), lines.get(i), Font.BODY, color);
        }
    }
}
