package cairn.tools.marker;

import cairn.tools.cli.TerminalText;
import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** Markers for a spreadsheet, which must show each name and never run one. */
final class MarkerCsv {
    private static final String BEFORE_FORMULA = "(?=[\\s\"]*[=+\\-@\uff1d\uff0b\uff0d\uff20])";

    /** Where a cell can start, also for a spreadsheet that splits at semicolons, if a formula follows. */
    private static final Pattern FORMULA = Pattern.compile("(?U)(?:^|(?<=;))" + BEFORE_FORMULA);

    private static final Pattern GUARD = Pattern.compile("(?U)(?:^|(?<=;))'" + BEFORE_FORMULA);

    /** Without this mark, Excel reads UTF-8 as the system's old code page. */
    private static final String BYTE_ORDER_MARK = "\ufeff";

    private MarkerCsv() {}

    static String of(List<MarkerFields> markers) {
        StringBuilder csv = new StringBuilder();
        try (CSVPrinter rows = new CSVPrinter(csv, CSVFormat.RFC4180)) {
            rows.printRecord("id", "name", "kind", "segment", "x", "y", "color", "icon", "time");
            for (MarkerFields marker : markers) {
                rows.printRecord(
                        marker.id(),
                        asText(marker.name()),
                        marker.kind(),
                        marker.segment(),
                        marker.x(),
                        marker.y(),
                        marker.color(),
                        marker.icon() == null ? null : asText(marker.icon()),
                        marker.time());
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return (CharMatcher.ascii().matchesAllOf(csv) ? "" : BYTE_ORDER_MARK) + csv;
    }

    /** The name that a cell stands for, without the apostrophes that keep it from being a formula. */
    static String fromText(String cell) {
        return GUARD.matcher(cell).replaceAll("");
    }

    static String asText(String name) {
        return FORMULA.matcher(TerminalText.line(name)).replaceAll("'");
    }
}
