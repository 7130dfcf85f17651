package cairn.render.settings;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
    @TempDir
    Path home;

    @Test
    void readsAFileAsAnEditorSavesItAndABadValueCostsNoOther() throws IOException {
        Files.writeString(
                file(),
                "\uFEFF{\r\n\"volume\": \"loud\",\r\n\"scale\": 99, \"show.claims\": false,\r\n\"window.map\": \"1 2\"}\r\n");

        Settings settings = load();

        assertThat(settings.nextProblem()).isEmpty();
        assertThat(settings.volume()).isEqualTo(Settings.inMemory().volume());
        assertThat(settings.scale()).isEqualTo(Settings.LARGEST_SCALE);
        assertThat(settings.shows(Layer.CLAIMS)).isFalse();
        assertThat(settings.place("Map")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"volume\": 0.1", "[1]", "volume = 3"})
    void anUnreadableFileIsReportedAndKeptAside(String text) throws IOException {
        Files.writeString(file(), text);
        Settings settings = load();
        assertThat(settings.nextProblem().orElseThrow()).contains("cannot be read");

        settings.setVolume(0.5);

        assertThat(home.resolve("settings.json.broken")).hasContent(text);
        assertThat(load().volume()).isEqualTo(0.5);
    }

    @Test
    void theReportSaysWhatToMend() throws IOException {
        Files.writeString(file(), "{\n\"volume\": 0.1\n\"scale\": 2}");
        assertThat(load().nextProblem().orElseThrow()).endsWith("line 3 is not JSON.");

        Files.writeString(file(), "{\n\"server.gameJar\": \"C:\\Games\\hafen.jar\"}");
        assertThat(load().nextProblem().orElseThrow()).endsWith("line 2 needs each \\ written as \\\\.");

        Files.writeString(file(), "{}", UTF_16);
        assertThat(load().nextProblem().orElseThrow()).endsWith("it must be saved as UTF-8.");
    }

    @Test
    void savingKeepsWhatAnotherWindowOrThePlayerHasChangedMeanwhile() throws IOException {
        Files.writeString(file(), "{\"window.map\": \"1 2 3 4\"}");
        Settings first = load();
        Settings second = load();
        Files.writeString(file(), "{\"window.map\": \"1 2 3 4\", \"server.protocol\": 31}");

        first.setVolume(0.1);
        second.forgetPlaces();
        first.setScale(2);

        assertThat(JsonParser.parseString(Files.readString(file())))
                .isEqualTo(JsonParser.parseString("{'server.protocol': 31, 'volume': 0.1, 'scale': 2}"));
    }

    @Test
    void aFileThatIsBrokenMeanwhileIsKeptAsideAndCostsNoSetting() throws IOException {
        Settings settings = load();
        settings.setScale(2);
        Files.writeString(file(), "{\"scale\": 2,,");

        settings.setVolume(0.1);

        assertThat(settings.nextProblem().orElseThrow()).contains("settings.json.broken");
        assertThat(load().scale()).isEqualTo(2);
    }

    @Test
    void savesInTheBackgroundAndAtTheLatestOnClosing() {
        List<Runnable> waiting = new ArrayList<>();
        try (Settings settings = Settings.load(file(), waiting::add)) {
            settings.setVolume(0.1);
            settings.setVolume(0.2);
            assertThat(file()).doesNotExist();
            assertThat(waiting).hasSize(1);
        }

        assertThat(load().volume()).isEqualTo(0.2);
    }

    @Test
    void aFileThatCannotBeWrittenIsReportedOnce() throws IOException {
        Path blocked = Files.createFile(home.resolve("plain"));
        Settings settings = Settings.load(blocked.resolve("settings.json"), Runnable::run);

        settings.setVolume(0.1);
        settings.setVolume(0.2);

        assertThat(settings.nextProblem().orElseThrow()).contains("cannot be saved");
        assertThat(settings.nextProblem()).isEmpty();
    }

    private Settings load() {
        return Settings.load(file(), Runnable::run);
    }

    private Path file() {
        return home.resolve("settings.json");
    }
}
