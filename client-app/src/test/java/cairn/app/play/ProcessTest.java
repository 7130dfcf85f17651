package cairn.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.app.Main;
import cairn.mapfile.MapFile;
import cairn.tools.Cli;
import cairn.tools.home.Home;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What only shows in a process of its own. */
class ProcessTest {
    @TempDir
    Path folder;

    @Test
    void withNoDisplayItNamesHeadlessAndMakesNothing() throws Exception {
        try (Child cairn = new Child(folder, Map.of())) {
            assertThat(cairn.await("no display")).contains("--headless");
            assertThat(cairn.status()).isEqualTo(1);
        }
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void headlessNeedsOpenGlOnlyForAPicture() throws Exception {
        Map<String, String> noOpenGl = Map.of(
                "__EGL_VENDOR_LIBRARY_FILENAMES", folder.resolve("none.json").toString());
        try (Child cairn = new Child(folder, noOpenGl, "play", "--headless", "--speed", 20)) {
            cairn.type(":walk 3 0\n:zoom 90\n:wait idle\n:stats\n:screenshot " + folder.resolve("a.png") + "\n");

            assertThat(cairn.await("members")).startsWith("{\"members\":3,\"cellsDrawn\":0,");
            assertThat(cairn.await("line 5")).contains("OpenGL 3.3 is not available");
            assertThat(cairn.status()).isEqualTo(1);
        }
    }

    @Test
    void aPoliteKillKeepsTheGroundAndClosesTheMap() throws Exception {
        Path file = folder.resolve("m.cairn");
        try (Child cairn =
                new Child(folder, Map.of(), "play", "--headless", "--characters", 1, "--speed", 50, "--map", file)) {
            cairn.type(":walk 200 0\n:wait idle\n:walk 900 0\n:session where\n");
            cairn.await("proved");
            cairn.terminate();
        }

        assertThat(folder.resolve("m.cairn-wal")).doesNotExist();
        try (MapFile map = MapFile.openReadOnly(file)) {
            assertThat(map.snapshot().gridCount()).isGreaterThanOrEqualTo(15);
        }
    }

    @Test
    void aClientPlaysOnAPracticeServerThatRunsAlone() throws Exception {
        Cli cli = new Cli(folder, Main::run);
        Path script = Files.writeString(folder.resolve("s.txt"), ":session add alt2 Alt2b\n:wait idle\n:session list");
        try (Child server = new Child(folder, Map.of(), "practice-server", "--characters", 2)) {
            String line = server.await("cairn play --server");
            String address = line.substring(line.lastIndexOf(' ') + 1);

            assertThat(cli.run("play", "--server", address, "--headless", "--script", script)
                            .succeeded()
                            .out())
                    .contains("alt2: Alt2b, ");
            assertThat(server.terminate()).isZero();
        }

        assertThat(new Home(folder.resolve("home")).defaultMap()).doesNotExist();
        assertThat(folder.resolve("home/certificates")).isEmptyDirectory();
    }
}
