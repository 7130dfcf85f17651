package cairn.tools.command;

import cairn.mapfile.internal.text.Counts;
import com.google.common.base.CaseFormat;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;

/** Numbers and times for people to read. */
public final class Words {
    private static final List<String> UNITS = List.of("kB", "MB", "GB", "TB");

    private Words() {}

    /** "242 grids in 6 segments, 19 markers". */
    public static String holdings(long grids, long segments, long markers) {
        return Counts.plain(grids, "grid") + " in " + Counts.plain(segments, "segment") + ", "
                + Counts.plain(markers, "marker");
    }

    /** {@code CUT_SHORT} as "cutShort". */
    public static String key(Enum<?> constant) {
        return CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_CAMEL, constant.name());
    }

    /** "512 bytes", "2.1 MB". */
    public static String bytes(long size) {
        if (size < 1000) {
            return Counts.plain(size, "byte");
        }
        int unit = 0;
        double scaled = size / 1000.0;
        for (; scaled >= 1000 && unit < UNITS.size() - 1; unit++) {
            scaled /= 1000;
        }
        return Math.round(scaled * 10) / 10.0 + " " + UNITS.get(unit);
    }

    /** Local time to the minute, in a form that {@code --since} reads. */
    public static String time(long millis) {
        return LocalDateTime.ofInstant(Instant.ofEpochMilli(millis), ZoneId.systemDefault())
                .truncatedTo(ChronoUnit.MINUTES)
                .toString()
                .replace('T', ' ');
    }
}
