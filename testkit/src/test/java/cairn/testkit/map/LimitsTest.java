package cairn.testkit.map;

import static cairn.testkit.map.MapAssert.assertThatMap;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.MapFile;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.Heights;
import cairn.mapfile.grid.Tileset;
import cairn.mapfile.internal.hmap.HmapWriter;
import cairn.mapfile.internal.hmap.HmapWriter.Block;
import cairn.mapfile.internal.hmap.HmapWriter.BlockBuilder;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.source.SourceMarker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each import runs in a process with a heap of 64 MB. */
final class LimitsTest {
    @TempDir
    private Path folder;

    @Test
    void filesPastALimitAreRefusedByNameAndChangeNothing() throws IOException {
        Path file = folder.resolve("map.cairn");
        SourceMarker marker = new SourceMarker(1, 0, 0, "A marker", new MarkerStyle.Flag(0, false));
        SourceMarker wordy = new SourceMarker(1, 0, 0, "w".repeat(4000), marker.style());
        try (OtherProcess importer = new OtherProcess(
                "",
                "import",
                file.toString(),
                export(1, 1, block -> block.record("grid", new byte[5 << 20])),
                export(1, 1, block -> block.record("t".repeat(300), new byte[1])),
                export(200, 1, block -> block.record("note", new byte[4 << 20])),
                export(21, 100_000, block -> block.record("n", new byte[0])),
                export(26, 10_000, block -> block.marker(marker, true)),
                export(10, 1000, block -> block.marker(wordy, true)))) {
            assertThat(importer.remainingLines())
                    .map(line -> line.replaceFirst(".* past Cairn's limits: ", ""))
                    .containsExactly(
                            "open",
                            "a record is larger than 4 MB",
                            "a record's type is longer than 255 bytes",
                            "it inflates to more than 500 times its size",
                            "it has more than 2,000,000 records",
                            "it has more than 250,000 markers",
                            "its markers take more than 24 MB");
        }
        try (MapFile map = MapFile.open(file)) {
            assertThat(map.snapshot().revision()).isZero();
        }
    }

    @Test
    void aFileThatTheSystemDoesNotLetGrowKeepsItsMap() throws IOException {
        Path file = folder.resolve("map.cairn");
        Random random = new Random(1);

        Heights rough = Heights.ofSteps(0, 1, random.ints(Grid.TILES, 0, 256).toArray());
        Grid ground = Grid.of(List.of(Tileset.named("gfx/tiles/grass")), new int[Grid.TILES], rough, List.of());
        AtomicInteger serial = new AtomicInteger();
        Consumer<BlockBuilder> grid = block -> block.grid(
                new GridId(serial.incrementAndGet()), new SegmentGrid(new SegmentId(1), serial.get(), 0), 1, ground);
        // 8,000 blocks are 4 or 8 MB, by the shell: room for the native libraries, but not for 12 MB of ground.
        try (OtherProcess importer = new OtherProcess(
                "ulimit -f 8000", "import", file.toString(), export(1, 10, grid), export(1, 1200, grid))) {
            assertThat(importer.remainingLines())
                    .satisfiesExactly(
                            line -> assertThat(line).isEqualTo("open"),
                            line -> assertThat(line).isEqualTo("done"),
                            line -> assertThat(line).startsWith(file + " cannot"));
        }
        try (MapFile map = MapFile.open(file)) {
            assertThatMap(map.snapshot()).isConsistent();
            assertThat(map.snapshot().gridCount()).isEqualTo(10);
        }
    }

    private String export(int blocks, int recordsEach, Consumer<BlockBuilder> record) throws IOException {
        BlockBuilder builder = new BlockBuilder();
        IntStream.range(0, recordsEach).forEach(i -> record.accept(builder));
        Block block = builder.build();
        Path file = Files.createTempFile(folder, "export", ".hmap");
        try (HmapWriter out = HmapWriter.create(file)) {
            IntStream.range(0, blocks).forEach(i -> out.append(block));
            out.finish();
        }
        return file.toString();
    }
}
