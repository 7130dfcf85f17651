package cairn.testkit.map;

import static cairn.testkit.map.MapAssert.assertThatMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cairn.mapfile.LiveGrid;
import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Segment;
import cairn.mapfile.coord.Place;
import cairn.mapfile.marker.MarkerStyle;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class TwoProcessesTest {
    static final int WRITES = 100;

    /** Walks on in one direction, and marks the ground. */
    static void write(MapFile map, int direction, int step) {
        List<LiveGrid> grids = Workload.around(0, direction * step);
        map.record(grids, tileset -> false, true);
        map.addMarker(
                "Step " + direction,
                new MarkerStyle.Flag(0, false),
                new Place(grids.get(0).id(), 0, 0));
    }

    @Test
    void bothWriteOneFileAndLoseNothing(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("shared.cairn");
        try (OtherProcess other = new OtherProcess("", "share", file.toString());
                MapFile map = MapFile.openOrCreate(file)) {
            assertThat(other.nextLine()).isEqualTo("open");
            assertThatThrownBy(() -> MapFile.compact(file)).hasMessageContaining("in use");
            IntStream.range(0, WRITES).forEach(step -> write(map, 1, step));
            assertThat(other.remainingLines()).isEmpty();

            MapSnapshot after = map.refresh();
            assertThatMap(after).isConsistent();
            assertThat(after.markerCount()).isEqualTo(2 * WRITES);
            assertThat(after.segments()).extracting(Segment::gridCount).containsExactly(3 * (2 * WRITES + 1));
        }
    }
}
