package cairn.testkit.map;

import static cairn.testkit.map.MapAssert.assertThatMap;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.ExportOptions;
import cairn.mapfile.ImportOptions;
import cairn.mapfile.ImportReport;
import cairn.mapfile.LeftOut;
import cairn.mapfile.MapFile;
import cairn.mapfile.SourceReport;
import cairn.mapfile.hmap.HmapFile;
import com.google.common.base.Splitter;
import com.google.common.collect.Collections2;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The exports were written, and the listings made, by the game's own map code, over made-up ground. */
final class MapFixturesTest {
    private static final Path FIXTURES = Path.of("src/test/resources/maps");
    private static final ImportOptions UPDATE = ImportOptions.DEFAULT.withUpdate(true);

    private final MapFile map = MapFile.inMemory();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "small",
                "overlap-a",
                "overlap-b",
                "bridge",
                "snapshot",
                "twins",
                "explored",
                "markers-v1",
                "markers-v2",
                "markers-v3"
            })
    void importsAndExportsUnchanged(String name, @TempDir Path folder) throws IOException {
        assertThat(map.importFrom(sources(List.of(name)), ImportOptions.DEFAULT).leftOutCount())
                .isZero();
        assertThatMap(map.snapshot()).isConsistent().hasDigest(listing(name + ".digest"));

        Path export = folder.resolve("export.hmap");
        map.snapshot().exportTo(export, ExportOptions.ALL);
        MapFile copy = MapFile.inMemory();
        copy.importFrom(List.of(HmapFile.at(export)), ImportOptions.DEFAULT);
        assertThat(MapDigest.of(copy.snapshot())).isEqualTo(MapDigest.of(map.snapshot()));

        long revision = map.snapshot().revision();
        assertThat(map.importFrom(sources(List.of(name)), ImportOptions.DEFAULT).changed())
                .isFalse();
        assertThat(map.snapshot().revision()).isEqualTo(revision);
        assertThat(map.importFrom(List.of(HmapFile.at(export)), UPDATE).changed())
                .isFalse();
        assertThat(map.snapshot().provenance().sources())
                .extracting(source -> source.onlyGrids() + source.onlyMarkers())
                .containsExactly(0, 0);
    }

    @ParameterizedTest
    @CsvSource({
        "overlap-a+overlap-b, false",
        "overlap-a+overlap-b, true",
        "overlap-a+overlap-b+bridge, true",
        "overlap-a+revisit, true"
    })
    void mergesAlikeInEveryOrderTogetherOrOneByOne(String names, boolean update) throws IOException {
        ImportOptions options = ImportOptions.DEFAULT.withUpdate(update);
        for (List<String> order : Collections2.permutations(Splitter.on('+').splitToList(names))) {
            MapFile together = MapFile.inMemory();
            together.importFrom(sources(order), options);
            MapFile oneByOne = MapFile.inMemory();
            sources(order).forEach(source -> oneByOne.importFrom(List.of(source), options));

            assertThatMap(together.snapshot()).as("%s", order).isConsistent().hasDigest(listing(names + ".digest"));
            assertThatMap(oneByOne.snapshot()).as("%s", order).isConsistent().hasDigest(listing(names + ".digest"));
        }
    }

    @Test
    void addOnlyKeepsTheStoredGroundAndSaysWhatAnUpdateWouldDo() throws IOException {
        map.importFrom(sources(List.of("overlap-a")), ImportOptions.DEFAULT);
        SourceReport report = map.importFrom(sources(List.of("revisit")), ImportOptions.DEFAULT)
                .sources()
                .get(0);

        assertThat(report.couldRefresh()).isEqualTo(9);
        assertThatMap(map.snapshot()).hasDigest(listing("overlap-a.digest"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anotherSnapshotOfTheWorldDisplacesNothing(boolean update) throws IOException {
        map.importFrom(sources(List.of("overlap-a")), ImportOptions.DEFAULT);
        ImportReport report = map.importFrom(sources(List.of("snapshot")), ImportOptions.DEFAULT.withUpdate(update));

        assertThat(report.sources().get(0).leftOutCounts()).isEqualTo(Map.of(LeftOut.Reason.OCCUPIED, 16));
        assertThatMap(map.snapshot()).isConsistent().hasDigest(listing("overlap-a+snapshot.keep.digest"));
    }

    @Test
    void undoWalksBackThroughEachImport() throws IOException {
        sources(List.of("overlap-a", "overlap-b", "bridge", "revisit"))
                .forEach(source -> map.importFrom(List.of(source), UPDATE));

        for (String earlier : List.of("overlap-a+overlap-b+bridge", "overlap-a+overlap-b", "overlap-a")) {
            map.undo();
            assertThatMap(map.snapshot()).isConsistent().hasDigest(listing(earlier + ".digest"));
        }
    }

    @Test
    void fullyExploredZoomCellsAreTheGames() throws IOException {
        map.importFrom(sources(List.of("explored")), ImportOptions.DEFAULT);

        assertThatMap(map.snapshot()).hasZoomDigest(3, listing("explored.zoom"));
    }

    private static List<HmapFile> sources(List<String> names) {
        return names.stream()
                .map(name -> HmapFile.at(FIXTURES.resolve(name + ".hmap")))
                .toList();
    }

    private static List<String> listing(String name) throws IOException {
        return Files.readAllLines(FIXTURES.resolve(name));
    }
}
