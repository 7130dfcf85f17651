package cairn.tools.command;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Lists;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** Text in aligned columns. */
public final class Table {
    private static final int FIRST_ACCENT = 0x300;
    private static final String RIGHT_ALIGNED = ">";

    /** One long name must not push every other row off the screen. */
    private static final int WIDEST_COLUMN = 60;

    private final List<String> headers;
    private final List<List<String>> rows = new ArrayList<>();

    /** A header that ends in {@code >} makes its column right-aligned. */
    public Table(String... headers) {
        this.headers = List.of(headers);
        rows.add(Lists.transform(this.headers, header -> header.replace(RIGHT_ALIGNED, "")));
    }

    @CanIgnoreReturnValue
    public Table row(Object... cells) {
        checkArgument(cells.length == headers.size(), "a row needs %s cells", headers.size());
        rows.add(Stream.of(cells).map(String::valueOf).toList());
        return this;
    }

    public List<String> lines() {
        int[] widths = new int[headers.size()];
        for (List<String> row : rows) {
            for (int column = 0; column < widths.length; column++) {
                widths[column] = Math.min(WIDEST_COLUMN, Math.max(widths[column], widthOf(row.get(column))));
            }
        }
        return rows.stream().map(row -> align(row, widths)).toList();
    }

    private String align(List<String> row, int[] widths) {
        StringJoiner line = new StringJoiner("  ");
        for (int column = 0; column < widths.length; column++) {
            String cell = row.get(column);
            String padding = " ".repeat(Math.max(0, widths[column] - widthOf(cell)));
            line.add(headers.get(column).endsWith(RIGHT_ALIGNED) ? padding + cell : cell + padding);
        }
        return line.toString().stripTrailing();
    }

    private static int widthOf(String cell) {
        return cell.codePoints().map(Table::columnsOf).sum();
    }

    private static int columnsOf(int letter) {
        if (letter < FIRST_ACCENT) {
            return 1;
        }
        if (Character.getType(letter) == Character.NON_SPACING_MARK) {
            return 0;
        }
        return switch (Character.UnicodeScript.of(letter)) {
            case HAN, HANGUL, HIRAGANA, KATAKANA -> 2;
            default -> 1;
        };
    }
}
