package cairn.mapfile.query;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableSetMultimap;
import java.time.Clock;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a moment as a person types it: a date, a date with a time, or an age such as {@code 7d}. */
public final class TypedTime {
    private static final Pattern AGE = Pattern.compile("(\\d{1,6}) ?([a-z]+)(?: ago)?");
    private static final Pattern DATE = Pattern.compile("(\\d{4})[-/.](\\d{1,2})[-/.](\\d{1,2})"
            + "(?:[ t](\\d{1,2}):(\\d\\d(?::\\d\\d(?:\\.\\d+)?)?) ?(z|utc|[-+][\\d:]+)?)?");

    /** A bare "m" is left out: it could be minutes or months. */
    private static final ImmutableSetMultimap<ChronoUnit, String> UNITS =
            ImmutableSetMultimap.<ChronoUnit, String>builder()
                    .putAll(ChronoUnit.MINUTES, "min", "mins", "minute", "minutes")
                    .putAll(ChronoUnit.HOURS, "h", "hour", "hours")
                    .putAll(ChronoUnit.DAYS, "d", "day", "days")
                    .putAll(ChronoUnit.WEEKS, "w", "week", "weeks")
                    .putAll(ChronoUnit.MONTHS, "mo", "month", "months")
                    .putAll(ChronoUnit.YEARS, "y", "year", "years")
                    .build();

    private TypedTime() {}

    /**
     * A date with no time means the start of that day, and a time with no offset is in the clock's zone.
     *
     * @throws IllegalArgumentException if it is no such moment, with a message that lists the forms
     */
    public static Instant parse(String text, Clock clock) {
        String typed = TypedText.exact(text);
        ZonedDateTime now = ZonedDateTime.now(clock);
        try {
            return day(typed, now)
                    .or(() -> age(typed, now))
                    .or(() -> date(typed, clock.getZone()))
                    .map(ZonedDateTime::toInstant)
                    .orElseThrow(() -> new IllegalArgumentException("\"" + text + "\" is not a date or an age."
                            + " Write it like 2026-12-01, \"2026-12-01 18:30\", yesterday, 30min, 12h, 7d, 2w or 3mo"));
        } catch (DateTimeException e) {
            throw new IllegalArgumentException("there is no such day or time as \"" + text + "\"", e);
        }
    }

    private static Optional<ZonedDateTime> day(String typed, ZonedDateTime now) {
        int daysAgo = List.of("today", "yesterday").indexOf(typed);
        return daysAgo < 0
                ? Optional.empty()
                : Optional.of(now.toLocalDate().minusDays(daysAgo).atStartOfDay(now.getZone()));
    }

    private static Optional<ZonedDateTime> age(String typed, ZonedDateTime now) {
        Matcher age = AGE.matcher(typed);
        return age.matches()
                ? UNITS.inverse().get(age.group(2)).stream()
                        .findFirst()
                        .map(unit -> now.minus(Long.parseLong(age.group(1)), unit))
                : Optional.empty();
    }

    private static Optional<ZonedDateTime> date(String typed, ZoneId local) {
        Matcher date = DATE.matcher(typed);
        if (!date.matches()) {
            return Optional.empty();
        }
        LocalDate day = LocalDate.of(
                Integer.parseInt(date.group(1)), Integer.parseInt(date.group(2)), Integer.parseInt(date.group(3)));
        LocalTime time = date.group(4) == null
                ? LocalTime.MIDNIGHT
                : LocalTime.parse(Strings.padStart(date.group(4), 2, '0') + ":" + date.group(5));
        ZoneId zone = date.group(6) == null ? local : ZoneId.of(date.group(6).toUpperCase(Locale.ROOT));
        return Optional.of(ZonedDateTime.of(day, time, zone));
    }
}
