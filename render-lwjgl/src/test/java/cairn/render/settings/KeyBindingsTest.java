package cairn.render.settings;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.render.ui.KeyChord;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeyBindingsTest {
    private static final KeyChord K = KeyChord.of('K');

    private final KeyBindings keys = new KeyBindings(Settings.inMemory());
    private final List<String> fired = new ArrayList<>();

    @Test
    void twoDefaultsNeverShareAKey() {
        add("first");
        add("second");

        keys.press(K, false);

        assertThat(fired).containsExactly("first");
        assertThat(keys.chord("second")).isEmpty();
    }

    @Test
    void thePlayersChoiceBeatsADefaultUntilTheDefaultsAreRestored() {
        add("first");
        add("second");
        assertThat(keys.bind("second", K).orElseThrow().id()).isEqualTo("first");
        keys.press(K, false);

        keys.restoreDefaults();
        keys.press(K, false);

        assertThat(fired).containsExactly("second", "first");
    }

    @Test
    void aHeldKeyFiresOnce() {
        add("first");
        keys.press(K, false);
        keys.press(K, true);
        assertThat(fired).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Ctrl+Alt+Shift+F5", "NumPlus", "`", "Shift+PageDown"})
    void aChordReadsBackAsItIsWritten(String name) {
        assertThat(KeyChord.parse(name.toLowerCase(Locale.ROOT)).orElseThrow()).hasToString(name);
    }

    private void add(String id) {
        keys.add(id, "Test", id, K, () -> fired.add(id));
    }
}
