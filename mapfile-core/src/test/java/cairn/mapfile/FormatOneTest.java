package cairn.mapfile;

import static cairn.mapfile.Sketch.BLUE;
import static cairn.mapfile.Sketch.UPDATE;
import static cairn.mapfile.Sketch.export;
import static cairn.mapfile.Sketch.id;
import static cairn.mapfile.Sketch.walk;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.Place;
import cairn.mapfile.hmap.HmapFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every later version must open {@code format-1.cairn} whole. Never write that file again. */
final class FormatOneTest {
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
        Path file = Files.copy(Path.of("src/test/resources/format-1.cairn"), folder.resolve("old.cairn"));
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

    private static List<Object> content(MapSnapshot map) {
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
}
