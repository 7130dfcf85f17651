package cairn.mapfile.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClientFoldersTest {
    @Test
    void looksInTheUsualPlacesOfEverySystem(@TempDir Path home) throws IOException {
        List<Path> caches = List.of(
                home.resolve("Roaming/Haven and Hearth/data"),
                home.resolve("Library/Application Support/Haven and Hearth/data"),
                home.resolve(".haven/data"));
        for (Path cache : caches) {
            Files.createFile(Files.createDirectories(cache).resolve("19da12895b5be5e9.0"));
        }

        assertThat(ClientFolders.usual(Map.of("APPDATA", home.resolve("Roaming").toString()), home)
                        .stores())
                .isEqualTo(caches);
    }
}
