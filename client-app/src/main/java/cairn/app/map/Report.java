package cairn.app.map;

import cairn.app.cli.TerminalText;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.gson.GsonBuilder;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A command's result, in two forms: fields for programs, and lines for people. */
final class Report {
    private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    private final StringBuilder text = new StringBuilder();
    private boolean failure;

    /** The value is a number, string or boolean, a record, or a list or map of those. An absent one is JSON's null. */
    @CanIgnoreReturnValue
    Report field(String name, @Nullable Object value) {
        fields.put(name, value);
        return this;
    }

    @CanIgnoreReturnValue
    Report line(String line) {
        return verbatim(TerminalText.line(line) + System.lineSeparator());
    }

    @CanIgnoreReturnValue
    Report table(Table table) {
        table.lines().forEach(this::line);
        return this;
    }

    /** For text that is already safe to show. */
    @CanIgnoreReturnValue
    Report verbatim(String safe) {
        text.append(safe);
        return this;
    }

    /** The result is printed, and the exit status is 1. */
    @CanIgnoreReturnValue
    Report failingIf(boolean failed) {
        failure = failed;
        return this;
    }

    boolean isFailure() {
        return failure;
    }

    String asText() {
        return text.toString();
    }

    String asJson() {
        String json = new GsonBuilder()
                .disableHtmlEscaping()
                .serializeNulls()
                .create()
                .toJson(fields);
        // JSON lets the upper control characters through, and some terminals obey them.
        return Pattern.compile("\\p{Cc}")
                        .matcher(json)
                        .replaceAll(control -> "\\\\u"
                                + HexFormat.of().toHexDigits(control.group().charAt(0)))
                + System.lineSeparator();
    }
}
