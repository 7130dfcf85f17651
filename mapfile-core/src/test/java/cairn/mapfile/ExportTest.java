package cairn.mapfile;

import static cairn.mapfile.Sketch.export;
import static cairn.mapfile.Sketch.id;
import static cairn.mapfile.Sketch.markerNames;
import static cairn.mapfile.Sketch.walk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cairn.mapfile.fault.EmptyExportException;
import cairn.mapfile.hmap.HmapFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class ExportTest extends AuditedMapTest {
    @TempDir
    private Path folder;

    @Test
    void aFilteredExportHoldsAGridForEveryMarkerThatItHolds() {
        export().rectangle(0, 0, 2, 1)
                .marker("Kept", 5, 5)
                .marker("Cut", 105, 5)
                .segment(2, 0)
                .rectangle(9, 9, 1, 1)
                .marker("Elsewhere", 905, 905)
                .into(map);
        Path file = folder.resolve("part.hmap");
        ExportReport report = map.snapshot()
                .exportTo(file, ExportOptions.ALL.withGrids(grid -> grid.id().equals(id(0, 0))));

        MapFile copy = MapFile.inMemory();
        assertThat(copy.importFrom(List.of(HmapFile.at(file)), ImportOptions.DEFAULT)
                        .leftOutCount())
                .isZero();
        assertThat(markerNames(copy)).containsExactly("Kept");
        assertThat(report.markersWithoutGround()).isEqualTo(2);
    }

    @Test
    void aFailedExportLeavesTheOldFileAndNothingElse() throws IOException {
        walk(map, 0, 0);
        Path file = Files.writeString(folder.resolve("old.hmap"), "last week's");
        Progress failing = fraction -> {
            throw new CancellationException();
        };

        assertThatThrownBy(() -> map.snapshot().exportTo(file, ExportOptions.ALL.withProgress(failing)))
                .isInstanceOf(CancellationException.class);
        assertThat(file).hasContent("last week's");
        assertThat(folder.toFile().list()).containsExactly("old.hmap");
    }

    @Test
    void anExportWithNothingInItLeavesTheEarlierFile() throws IOException {
        Path file = Files.writeString(folder.resolve("good.hmap"), "earlier");

        assertThatThrownBy(() -> map.snapshot().exportTo(file, ExportOptions.ALL))
                .isInstanceOf(EmptyExportException.class);

        assertThat(file).hasContent("earlier");
    }

    @Test
    void anExportThatCairnCouldNotReadIsNotWritten() {
        Sketch.Export source = Sketch.export().rectangle(0, 0, 1, 1);
        IntStream.range(0, 6200).forEach(i -> source.marker(i + "x".repeat(4080), 5, 5));
        source.into(map);
        Path file = folder.resolve("huge.hmap");

        assertThatThrownBy(() -> map.snapshot().exportTo(file, ExportOptions.ALL))
                .hasMessageContaining("more than 24 MB");

        assertThat(file).doesNotExist();
    }
}
