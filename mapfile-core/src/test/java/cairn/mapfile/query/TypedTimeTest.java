package cairn.mapfile.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TypedTimeTest {
    private static final Clock CLOCK = Clock.fixed(Instant.parse("2026-12-10T22:30:00Z"), ZoneId.of("Europe/Moscow"));

    @ParameterizedTest
    @CsvSource({
        "2026-12-01, 2026-11-30T21:00:00Z",
        "' 2026/12/1 ', 2026-11-30T21:00:00Z",
        "2026-12-01 8:30, 2026-12-01T05:30:00Z",
        "2026-12-01T18:30:05.250Z, 2026-12-01T18:30:05.250Z",
        "2026-12-01 18:30 -02:00, 2026-12-01T20:30:00Z",
        "2026-12-01 18:30 UTC, 2026-12-01T18:30:00Z",
        "7d, 2026-12-03T22:30:00Z",
        "7D, 2026-12-03T22:30:00Z",
        "12h, 2026-12-10T10:30:00Z",
        "30min, 2026-12-10T22:00:00Z",
        "2  Weeks ago, 2026-11-26T22:30:00Z",
        "1mo, 2026-11-10T22:30:00Z",
        "today, 2026-12-10T21:00:00Z",
        "Yesterday, 2026-12-09T21:00:00Z",
    })
    void readsWhatPeopleType(String typed, Instant meant) {
        assertThat(TypedTime.parse(typed, CLOCK)).isEqualTo(meant);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "7", "7m", "-7d", "01/12/2026", "99999999999d", "2026-02-30", "2026-12-01 25:00"})
    void refusesWhatItWouldHaveToGuess(String typed) {
        assertThatThrownBy(() -> TypedTime.parse(typed, CLOCK))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining('"' + typed + '"');
    }
}
