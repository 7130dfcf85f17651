package cairn.render.ui;

import cairn.mapfile.internal.text.Truncation;
import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;

/** Fits text into the room that there is for it. */
public final class Text {
    private static final String ELLIPSIS = "…";

    private Text() {}

    /** The text with a space for each line break or other control character. */
    public static String oneLine(String text) {
        return CharMatcher.javaIsoControl().replaceFrom(text, ' ');
    }

    public static String quoted(String name) {
        return "“" + name + "”";
    }

    /** The text on one line, ending in an ellipsis if it had to be shortened. */
    public static String shorten(Canvas canvas, String text, Font font, float room) {
        String line = oneLine(text);
        if (line.isEmpty() || canvas.width(line, font) <= room) {
            return line;
        }
        return Truncation.cut(line, fitting(canvas, line, font, room - canvas.width(ELLIPSIS, font))) + ELLIPSIS;
    }

    /** The text broken into lines, at spaces where it has them. */
    public static List<String> wrap(Canvas canvas, String text, Font font, float room) {
        List<String> lines = new ArrayList<>();
        String rest = oneLine(text);
        while (canvas.width(rest, font) > room && rest.codePointCount(0, rest.length()) > 1) {
            int fits = Math.max(fitting(canvas, rest, font, room), rest.offsetByCodePoints(0, 1));
            int space = rest.lastIndexOf(' ', fits);
            lines.add(rest.substring(0, space > 0 ? space : fits));
            rest = rest.substring(space > 0 ? space + 1 : fits);
        }
        lines.add(rest);
        return lines;
    }

    /** The length of the longest start of the text that is no wider than {@code room}. */
    static int fitting(Canvas canvas, String text, Font font, float room) {
        int low = 0;
        int high = Math.min(text.length(), (int) room);
        while (low < high) {
            int middle = (low + high + 1) / 2;
            if (canvas.width(Truncation.cut(text, middle), font) <= room) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return Truncation.cut(text, low).length();
    }
}
