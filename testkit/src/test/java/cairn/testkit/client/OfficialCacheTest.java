package cairn.testkit.client;

import static cairn.testkit.map.MapAssert.assertThatMap;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.ImportOptions;
import cairn.mapfile.ImportReport;
import cairn.mapfile.MapFile;
import cairn.mapfile.client.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A cache directory that the game's own map code left after recording made-up ground, and its listings of it. */
class OfficialCacheTest {
    private static final Path FIXTURES = Path.of("src/test/resources/maps");

    @ParameterizedTest
    @CsvSource({"5e1f0c7a93b24d68, datadir.digest", "5e1f0c7a93b24d68/alt, datadir.alt.digest"})
    void importsWhatTheGameRecorded(String name, String digest, @TempDir Path cache) throws IOException {
        try (ZipInputStream files = new ZipInputStream(Files.newInputStream(FIXTURES.resolve("datadir.zip")))) {
            for (ZipEntry file = files.getNextEntry(); file != null; file = files.getNextEntry()) {
                Files.copy(files, cache.resolve(file.getName()));
            }
        }
        var before = Contents.fingerprint(cache);
        MapFile map = MapFile.inMemory();

        ImportReport report = map.importFrom(Sources.at(cache, name), ImportOptions.DEFAULT);

        assertThat(report.leftOutCount()).isZero();
        assertThatMap(map.snapshot()).isConsistent().hasDigest(Files.readAllLines(FIXTURES.resolve(digest)));
        assertThat(map.snapshot().genus()).hasValue("5e1f0c7a93b24d68");
        assertThat(Contents.fingerprint(cache)).isEqualTo(before);
    }
}
