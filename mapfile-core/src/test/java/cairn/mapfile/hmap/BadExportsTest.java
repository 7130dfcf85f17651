package cairn.mapfile.hmap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import cairn.mapfile.ImportOptions;
import cairn.mapfile.ImportReport;
import cairn.mapfile.LeftOut.Reason;
import cairn.mapfile.MapFile;
import cairn.mapfile.SourceReport;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.internal.hmap.HmapWriter;
import cairn.mapfile.internal.hmap.HmapWriter.BlockBuilder;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.source.CutShortException;
import cairn.mapfile.source.SourceMarker;
import cairn.mapfile.store.InMemoryResCache;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Clock;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class BadExportsTest {
    private static final Path SAMPLE = DialectsTest.FIXTURES.resolve("grid4-marker4.hmap");
    private static final SegmentGrid ORIGIN = new SegmentGrid(new SegmentId(1), 0, 0);

    private final MapFile map = MapFile.inMemory();

    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource({
        "'', it is empty",
        "PK a zip file of maps, is not a .hmap",
        "Haven Mapfile 2 and so on, needs a newer Cairn",
        "Haven Mapfile 1 but not zlib, is damaged",
        "Haven Mapfile 1, is cut short"
    })
    void aWrongFileIsToldWhatItIsNot(String content, String message) throws IOException {
        Path file = Files.writeString(folder.resolve("wrong.hmap"), content);

        assertThatThrownBy(() -> importFile(file, ImportOptions.DEFAULT))
                .isInstanceOf(MapException.class)
                .hasMessageContainingAll("wrong.hmap", message);
    }

    @Test
    void aFileCutShortChangesNothingUnlessSalvaged() throws IOException {
        byte[] whole = Files.readAllBytes(SAMPLE);
        Path file = Files.write(folder.resolve("cut.hmap"), Arrays.copyOf(whole, whole.length * 2 / 3));

        assertThatThrownBy(() -> importFile(file, ImportOptions.DEFAULT)).isInstanceOf(CutShortException.class);
        assertThat(map.snapshot().revision()).isZero();
        SourceReport report = importFile(file, ImportOptions.DEFAULT.withSalvage(true));
        assertThat(report.leftOutCounts()).containsOnlyKeys(Reason.CUT_SHORT);
        assertThat(report.added()).isBetween(1, Collected.from(SAMPLE).grids.size() - 1);
    }

    @Test
    void aRecordThatCannotBeParsedCostsOnlyItselfAndAnEarlyMarkerStays() {
        Path file = folder.resolve("mixed.hmap");
        try (HmapWriter out = HmapWriter.create(file)) {
            out.append(new BlockBuilder()
                    .marker(new SourceMarker(1, 5, 5, "Before its grid", new MarkerStyle.Flag(0, false)), false)
                    .record("grid", new byte[] {9, 9})
                    .record("mark", new byte[] {0})
                    .record("a fork's own", new byte[] {1, 2, 3})
                    .grid(new GridId(7), ORIGIN, 1, Grid.filled("grass", 0))
                    .build());
            out.finish();
        }
        SourceReport report = importFile(file, ImportOptions.DEFAULT);

        assertThat(List.of(report.added(), report.markersAdded())).containsExactly(1, 1);
        assertThat(report.leftOutCounts()).isEqualTo(Map.of(Reason.UNREADABLE, 3));
    }

    @Property(tries = 400, seed = "4")
    void mangledRecordsAreRefusedOrLeftOutButNeverHarmTheMap(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        List<String> samples = List.copyOf(DialectsTest.files());
        byte[] records = inflate(DialectsTest.FIXTURES.resolve(samples.get(random.nextInt(samples.size()))));
        for (int flips = 1 + random.nextInt(4); flips > 0; flips--) {
            // Headers are at the start and markers at the end; the middle is mostly tiles.
            int near = random.nextInt(400);
            records[random.nextBoolean() ? near : records.length - 1 - near] = (byte) random.nextInt();
        }
        Path file = Files.createTempFile("mangled", ".hmap");
        try (MapFile fresh = MapFile.open(new InMemoryResCache(), Clock.systemUTC(), Runnable::run)) {
            deflate(records, file);
            Throwable refusal =
                    catchThrowable(() -> fresh.importFrom(List.of(HmapFile.at(file)), ImportOptions.DEFAULT));
            if (refusal != null) {
                assertThat(refusal).isInstanceOf(MapException.class).hasMessageContaining(file.toString());
                assertThat(fresh.snapshot().revision()).isZero();
            }
            assertThat(fresh.snapshot().check().problems()).isEmpty();
        } finally {
            Files.delete(file);
        }
    }

    private SourceReport importFile(Path file, ImportOptions options) {
        return map.importFrom(List.of(HmapFile.at(file)), options).sources().get(0);
    }

    private static byte[] inflate(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes("Haven Mapfile 1".length());
            return new InflaterInputStream(in).readAllBytes();
        }
    }

    private static void deflate(byte[] records, Path file) throws IOException {
        Files.writeString(file, "Haven Mapfile 1");
        try (OutputStream out = new DeflaterOutputStream(Files.newOutputStream(file, StandardOpenOption.APPEND))) {
            out.write(records);
        }
    }

    @Test
    void aSecondExportJoinedToTheEndIsNotDroppedInSilence() throws IOException {
        Path file = folder.resolve("twice.hmap");
        try (HmapWriter out = HmapWriter.create(file)) {
            out.append(new HmapWriter.BlockBuilder()
                    .record("forknote", new byte[3])
                    .build());
            out.finish();
        }
        Files.write(file, Files.readAllBytes(file), StandardOpenOption.APPEND);

        ImportReport report = MapFile.inMemory().importFrom(List.of(HmapFile.at(file)), ImportOptions.DEFAULT);

        assertThat(report.sources().get(0).leftOut().toString())
                .contains("what follows the end", "1 record of the type \"forknote\"");
    }
}
