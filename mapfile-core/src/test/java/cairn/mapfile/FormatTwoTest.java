package cairn.mapfile;

import static cairn.mapfile.FormatOneTest.content;
import static cairn.mapfile.Sketch.BLUE;
import static cairn.mapfile.Sketch.export;
import static cairn.mapfile.Sketch.id;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.marker.Marker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every later version must open {@code format-2.cairn} whole. Never write that file again. */
final class FormatTwoTest {
    /** What was done to the fixture. */
    static void live(MapFile map) {
        FormatOneTest.live(map);
        export().named("cave").rectangle(90, 0, 2, 1).into(map);
        SegmentId cave = map.snapshot().locate(id(90, 0)).orElseThrow().segment();
        map.edit(editor -> {
            Marker home = editor.addMarker("Home", BLUE, new Place(id(3, 3), 5, 5));
            editor.addSecret(home.id(), 150);
            editor.nameSegment(cave, "Mine");
            editor.addEntrance(home.place(), new Place(id(90, 0), 5, 5));
        });
        map.putToolData(7, Map.of(1L, new byte[] {1}));
        map.edit(editor -> editor.forgetSource("cave"));
        map.undo();
    }

    @Test
    void opensWholeAndCanStillBeRedoneAndUndone(@TempDir Path folder) throws IOException {
        Path file = Files.copy(Path.of("src/test/resources/format-2.cairn"), folder.resolve("old.cairn"));
        try (MapFile old = MapFile.open(file);
                MapFile expected = MapFile.inMemory()) {
            live(expected);
            assertThat(old.snapshot().toolData(7)).containsOnlyKeys(1L);
            assertThat(old.redo().kind()).isEqualTo(expected.redo().kind());
            for (int undone = 0; undone < 6; undone++) {
                assertThat(old.undo().kind()).isEqualTo(expected.undo().kind());
                assertThat(old.snapshot().check().problems()).isEmpty();
                assertThat(all(old.snapshot())).isEqualTo(all(expected.snapshot()));
            }
        }
    }

    private static List<Object> all(MapSnapshot map) {
        return List.of(content(map), map.secrets(), map.segmentNames(), map.entrances());
    }
}
