package cairn.tools.command;

import cairn.tools.cli.TerminalText;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.gson.GsonBuilder;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A command's result, in two forms: fields for programs, and lines for people. */
public final class Report {
    private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    private final StringBuilder text = new StringBuilder();
    private boolean failure;

    /** The value is a number, string or boolean, a record, or a list or map of those. An absent one is JSON's null. */
    @CanIgnoreReturnValue
    public Report field(String name, @Nullable Object value) {
        fields.put(name, value);
        return this;
    }

    @CanIgnoreReturnValue
    public Report line(String line) {
        return verbatim(TerminalText.line(line) + System.lineSeparator());
    }

    @CanIgnoreReturnValue
    public Report table(Table table) {
        table.lines().forEach(this::line);
        return this;
    }

    /** For text that is already safe to show. */
    @CanIgnoreReturnValue
    public Report verbatim(String safe) {
        text.append(safe);
        return this;
    }

    /** The result is printed, and the exit status is 1. */
    @CanIgnoreReturnValue
    public Report failingIf(boolean failed) {
        failure = failed;
        return this;
    }

    public boolean isFailure() {
        return failure;
    }

    public String asText() {
        return text.toString();
    }

    public String asJson() {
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
