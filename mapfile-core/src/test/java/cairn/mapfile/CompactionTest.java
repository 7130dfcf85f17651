package cairn.mapfile;

import static cairn.mapfile.Sketch.UPDATE;
import static cairn.mapfile.Sketch.export;
import static cairn.mapfile.Sketch.ground;
import static cairn.mapfile.Sketch.id;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cairn.mapfile.marker.MarkerId;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class CompactionTest {
    @TempDir
    private Path folder;

    @Test
    void dropsWhatWasReplacedAndKeepsTheMapAndItsDeletions() {
        Path file = folder.resolve("map.cairn");
        try (MapFile map = MapFile.openOrCreate(file)) {
            for (int version = 1; version <= 4; version++) {
                export().seen(version, version)
                        .rectangle(0, 0, 20, 20)
                        .marker("Kept", 1, 1)
                        .marker("Deleted", 2, 2)
                        .into(map, UPDATE);
            }
            map.removeMarker(new MarkerId(2));
            assertThatThrownBy(() -> MapFile.compact(file)).hasMessageContaining("in use");
        }

        CompactReport report = MapFile.compact(file, Duration.ZERO);

        assertThat(report.bytesAfter()).isLessThan(report.bytesBefore() / 2);
        try (MapFile map = MapFile.open(file)) {
            assertThat(map.snapshot().check()).isEqualTo(new CheckReport(400, 1, 1, List.of()));
            assertThat(map.snapshot().grid(id(3, 3)).orElseThrow()).isEqualTo(ground(id(3, 3), 4));
            assertThatThrownBy(map::undo).hasMessageContaining("compacted");
            assertThat(export().rectangle(0, 0, 1, 1)
                            .marker("Deleted", 2, 2)
                            .into(map)
                            .markersAdded())
                    .isZero();
        }
    }
}
