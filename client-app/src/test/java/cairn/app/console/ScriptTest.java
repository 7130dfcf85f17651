package cairn.app.console;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Ticker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                ":select all\n:walk 1 2\n",
                "\ufeff:select all\r\n:walk 1 2",
                ":select all\r:walk 1 2\r",
                "# A tour\n\n \t:select all\u00a0\n\n  # and now\n:walk 1 2  \n\n"
            })
    void readsAScriptAsEditorsSaveIt(String text) throws IOException {
        Script script = Script.of(Files.writeString(folder.resolve("s.txt"), text));

        assertThat(script.next().orElseThrow().text()).isEqualTo(":select all");
        assertThat(script.isOver()).isFalse();
        assertThat(script.next().orElseThrow().text()).isEqualTo(":walk 1 2");
        assertThat(script.isOver()).isTrue();
    }

    @Test
    void refusesAnotherEncodingBeforeAnythingRuns() throws IOException {
        Path wide = Files.writeString(folder.resolve("wide.txt"), "\ufeff:wait idle", UTF_16LE);
        Path latin = Files.writeString(folder.resolve("latin.txt"), "# Björn\n:session add alt1 Björn", ISO_8859_1);

        assertThatThrownBy(() -> Script.of(wide)).hasMessageContaining("line 1 is not UTF-8");
        assertThatThrownBy(() -> Script.of(latin)).hasMessageContaining("line 2 is not UTF-8");
    }

    @Test
    void refusesAHugeFile() throws IOException {
        Path huge = Files.write(folder.resolve("huge.txt"), new byte[17 << 20]);

        assertThatThrownBy(() -> Script.of(huge)).hasMessageContaining("larger than 16 MB");
    }

    @Test
    void takesWordsNumbersAndNamesAsTyped() {
        CommandCall call =
                new CommandCall(":x", " \"two words\"\u00a0+3\t\u22124.0  C:\\My shots\\a b.png ", answer -> {});

        assertThat(call.word()).isEqualTo("two words");
        assertThat(call.wholeNumber("DX", -9, 9)).isEqualTo(3);
        assertThat(call.wholeNumber("DY", -9, 9)).isEqualTo(-4);
        assertThat(call.rest()).isEqualTo("C:\\My shots\\a b.png");
        assertThatThrownBy(call::word).hasMessage("usage: :x");
    }

    @ParameterizedTest
    @ValueSource(strings = {"NaN", "Infinity", "1,5", "1d", "0x1", "1e400", "10", "1.5"})
    void refusesWhatIsNotAWholeNumberInRange(String word) {
        assertThatThrownBy(() -> new CommandCall(":x N", word, answer -> {}).wholeNumber("N", 0, 9))
                .hasMessageContainingAll("N must be", word);
    }

    @Test
    void noWaitLastsForEver() {
        var nanos = new AtomicLong();
        Timeout patience = new Timeout(new Ticker() {
            @Override
            public long read() {
                return nanos.getAndAdd(Duration.ofSeconds(50).toNanos());
            }
        });

        assertThat(patience.until(false, () -> "alt1")).isFalse();
        assertThat(patience.until(false, () -> "alt1")).isFalse();
        assertThatThrownBy(() -> patience.until(false, () -> "alt1")).hasMessageEndingWith("waiting for alt1");
    }
}
