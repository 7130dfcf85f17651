package cairn.mapfile;

import static cairn.mapfile.Sketch.BLUE;
import static cairn.mapfile.Sketch.UPDATE;
import static cairn.mapfile.Sketch.export;
import static cairn.mapfile.Sketch.id;
import static cairn.mapfile.Sketch.walk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.Place;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.hmap.HmapFile;
import cairn.mapfile.note.Sighting;
import cairn.mapfile.store.Batch;
import cairn.mapfile.store.ResCache;
import cairn.mapfile.store.SqliteResCache;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every later version must open {@code format-1.cairn} whole. Never write that file again. */
final class FormatOneTest {
    private static final Path FIXTURE = Path.of("src/test/resources/format-1.cairn");
    private static final Path DIALECTS = Path.of("src/test/resources/dialects");

    /** What was done to the fixture. It fills every table, and leaves every kind of record. */
    static void live(MapFile map) {
        map.claimGenus("format-one");
        map.importFrom(
                Stream.of("grid4-marker4.hmap", "hamster-markers.hmap", "grid4-wide-palette.hmap")
                        .map(DIALECTS::resolve)
                        .map(HmapFile::at)
                        .toList(),
                ImportOptions.DEFAULT);
        export().rectangle(0, 0, 12, 12)
                .marker("Deleted", 5, 5)
                .segment(2, 30)
                .rectangle(13, 0, 2, 2)
                .marker("Joined", 1305, 5)
                .into(map);
        map.removeMarker(
                map.addMarker("Deleted", BLUE, new Place(id(0, 0), 5, 5)).id());
        walk(map, 12, 0);
        export().seen(2000, 2).rectangle(0, 0, 2, 1).into(map, UPDATE);
        var unused = map.snapshot()
                .cell(CellKey.containing(map.snapshot().locate(id(0, 0)).orElseThrow(), 2));
    }

    @Test
    void opensWholeAndCanStillBeUndoneAndWritten(@TempDir Path folder) throws IOException {
        Path file = Files.copy(FIXTURE, folder.resolve("old.cairn"));
        try (MapFile old = MapFile.open(file);
                MapFile expected = MapFile.inMemory()) {
            live(expected);
            assertThat(old.snapshot().genus()).contains("format-one");
            assertThat(export().rectangle(0, 0, 1, 1)
                            .marker("Deleted", 5, 5)
                            .into(old)
                            .markersAdded())
                    .isZero();
            for (int undone = 0; undone < 3; undone++) {
                assertThat(old.snapshot().check().problems()).isEmpty();
                assertThat(content(old.snapshot())).hasSizeGreaterThan(150).isEqualTo(content(expected.snapshot()));
                assertThat(old.undo().kind()).isEqualTo(expected.undo().kind());
            }
        }
    }

    static List<Object> content(MapSnapshot map) {
        List<Object> content = new ArrayList<>();
        for (Segment segment : map.segments()) {
            for (GridEntry entry : map.entries(segment.id())) {
                content.add(
                        List.of(entry.id(), entry.at(), map.grid(entry), map.cell(CellKey.containing(entry.at(), 2))));
            }
        }
        map.markers()
                .forEach(located -> content.add(List.of(
                        located.tile(),
                        located.marker().name(),
                        located.marker().style())));
        return content;
    }

    @Test
    void readingChangesNoByteAndFollowsAnUpgradeByAnotherProcess(@TempDir Path folder) throws IOException {
        Path file = Files.copy(FIXTURE, folder.resolve("old.cairn"));
        try (MapFile reader = MapFile.openReadOnly(file)) {
            List<Object> before = content(reader.snapshot());
            assertThat(reader.snapshot().check().problems()).isEmpty();
            assertThat(file).hasSameBinaryContentAs(FIXTURE);

            try (MapFile writer = MapFile.open(file)) {
                assertThat(content(writer.snapshot())).isEqualTo(before);
                writer.undo();
                assertThat(content(reader.refresh()))
                        .isEqualTo(content(writer.snapshot()))
                        .isNotEqualTo(before);
            }
        }
    }

    @Test
    void anUpgradeThatFailsLeavesTheMapAsItWas(@TempDir Path folder) throws IOException {
        Path file = Files.copy(FIXTURE, folder.resolve("old.cairn"));
        ResCache store = SqliteResCache.open(file);
        ResCache failing = (ResCache) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {ResCache.class}, (proxy, method, arguments) -> {
                    if (method.getName().equals("commit")) {
                        return false;
                    }
                    return method.invoke(store, arguments);
                });

        assertThatThrownBy(() -> MapFile.open(failing)).isInstanceOf(MapException.class);
        assertThat(file).hasSameBinaryContentAs(FIXTURE);
    }

    @Test
    void withItsHeadLostTheLeavesOfItsIndexStillGiveItsGround(@TempDir Path folder) throws IOException {
        Path file = Files.copy(FIXTURE, folder.resolve("old.cairn"));
        try (ResCache store = SqliteResCache.open(file)) {
            store.stage(new Batch().put("head", new byte[store.read("head").orElseThrow().length]));
        }

        RepairReport report = MapFile.repair(file, folder.resolve("saved.cairn"), Progress.NONE);

        assertThat(report.grids()).isGreaterThan(150);
        assertThat(report.countsKnown()).isFalse();
        try (MapFile saved = MapFile.open(folder.resolve("saved.cairn"))) {
            assertThat(saved.snapshot().check().problems()).isEmpty();
            assertThat(saved.snapshot().grid(id(5, 5)).orElseThrow()).isEqualTo(Sketch.ground(id(5, 5), 0));
        }
    }

    @Test
    void undoingAnAddThatOnlyRestyledAMarkerKeepsIt(@TempDir Path folder) throws IOException {
        try (MapFile old = MapFile.open(Files.copy(FIXTURE, folder.resolve("old.cairn")))) {
            while (!old.snapshot().nextUndo().orElseThrow().description().equals("add Deleted")) {
                old.undo();
            }
            old.undo();

            assertThat(old.snapshot().markers())
                    .anyMatch(each -> each.marker().name().equals("Deleted"));
        }
    }

    @Test
    void itsImportsBecomeSourcesAndItCanBeRepairedAndBackedUp(@TempDir Path folder) throws IOException {
        Path file = Files.copy(FIXTURE, folder.resolve("old.cairn"));
        MapFile.repair(file, folder.resolve("repaired.cairn"), Progress.NONE);
        try (MapFile old = MapFile.openReadOnly(file)) {
            old.snapshot().backupTo(folder.resolve("copy.cairn"), Progress.NONE);
            assertThat(old.snapshot().provenance().sightings(id(5, 5)))
                    .extracting(Sighting::source)
                    .containsExactly("sketch");
            assertThat(old.snapshot().provenance().sightings(id(12, 0)))
                    .extracting(Sighting::source)
                    .contains(Sighting.PLAY);
            for (String name : List.of("repaired.cairn", "copy.cairn")) {
                try (MapFile copy = MapFile.open(folder.resolve(name))) {
                    assertThat(content(copy.snapshot())).isEqualTo(content(old.snapshot()));
                    assertThat(copy.snapshot().check().problems()).isEmpty();
                }
            }
        }
    }
}
