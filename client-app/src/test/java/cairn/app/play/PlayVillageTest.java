package cairn.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.app.Main;
import cairn.tools.Cli;
import cairn.tools.postgres.PostgresAddress;
import cairn.tools.postgres.PostgresServer;
import cairn.tools.upload.MockMapper;
import com.google.common.collect.ObjectArrays;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code play} with a village's servers. */
final class PlayVillageTest {
    private final Path folder;
    private final Path map;
    private final Cli cli;

    PlayVillageTest(@TempDir Path folder) {
        this.folder = folder;
        map = folder.resolve("own.cairn");
        cli = new Cli(folder, Main::run);
    }

    @CanIgnoreReturnValue
    private Cli.Result play(Object... options) throws IOException {
        Path script = Files.writeString(folder.resolve("script"), ":wait idle\n");
        Object[] words = {"play", "--headless", "--characters", 1, "--speed", 20, "--script", script, "--map", map};
        return cli.run(ObjectArrays.concat(words, options, Object.class)).succeeded();
    }

    private int grids(Object location) {
        return cli.run("map", "info", "--json", "--map", location)
                .json()
                .get("grids")
                .getAsInt();
    }

    @Test
    void whatIsRecordedIsSyncedAndUploadedAndPositionsGoOnlyWhenAsked() throws IOException {
        PostgresAddress village = PostgresServer.shared().newDatabase();
        try (MockMapper mapper = new MockMapper()) {
            play("--sync", village, "--upload", mapper.address());
            assertThat(mapper.positions).isEmpty();

            // A second run also gives a slow machine the time to finish.
            play("--sync", village, "--upload", mapper.address(), "--share-positions");
            assertThat(grids(village))
                    .isEqualTo(grids(map))
                    .isEqualTo(mapper.gridCount())
                    .isGreaterThanOrEqualTo(9);
            assertThat(mapper.positions.toString()).contains("Alt1");
        }
    }

    @Test
    void serversThatNeverAnswerHoldUpNeitherPlayNorRecording() throws IOException {
        try (ServerSocket silent = new ServerSocket(0, 10, InetAddress.getLoopbackAddress())) {
            String server = "127.0.0.1:" + silent.getLocalPort();

            play("--sync", "postgresql://ann@" + server + "/village", "--upload", "http://" + server + "/client/token");

            assertThat(grids(map)).isGreaterThanOrEqualTo(9);
        }
    }
}
