package cairn.mapfile.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CountsTest {
    @ParameterizedTest
    @CsvSource({
        "0, 0 grids, 0 grids",
        "1, 1 grid, 1 grid",
        "999, 999 grids, 999 grids",
        "1000, 1000 grids, '1,000 grids'"
    })
    void onlyOneIsSingularAndOnlyGroupedNumbersHaveCommas(long number, String plain, String grouped) {
        assertThat(Counts.plain(number, "grid")).isEqualTo(plain);
        assertThat(Counts.grouped(number, "grid")).isEqualTo(grouped);
    }
}
