package cairn.mapfile;

import static cairn.mapfile.Sketch.RED;
import static cairn.mapfile.Sketch.UPDATE;
import static cairn.mapfile.Sketch.export;
import static cairn.mapfile.Sketch.id;
import static cairn.mapfile.Sketch.segments;
import static cairn.mapfile.Sketch.walk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.Place;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.Heights;
import cairn.mapfile.grid.Tileset;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.note.SecretPlace;
import cairn.mapfile.source.InMemorySource;
import cairn.mapfile.source.SourceGrid;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class RepairTest {
    private static final int SIDE = 15;
    private static final int GRIDS = SIDE * SIDE + 20;
    private static final int SECTOR = 4096;

    @TempDir
    private Path folder;

    private Path file;
    private final Map<GridId, Grid> truth = new HashMap<>();

    /** About 2 kB a grid once compressed, as real ground is. */
    private static Grid rough(Random random) {
        int[] tiles = IntStream.range(0, Grid.TILES)
                .map(i -> i < 4000 ? random.nextInt(16) : 0)
                .toArray();
        List<Tileset> palette = IntStream.range(0, 16)
                .mapToObj(i -> Tileset.named("gfx/tiles/kind" + i))
                .toList();
        return Grid.of(palette, tiles, Heights.flat(0), List.of());
    }

    @BeforeEach
    void fill() {
        file = folder.resolve("map.cairn");
        Random random = new Random(1);
        List<SourceGrid> grids = new ArrayList<>();
        for (int i = 0; i < GRIDS; i++) {
            boolean cave = i >= SIDE * SIDE;
            int x = i % SIDE + (cave ? 100 : 0);
            truth.put(id(x, i / SIDE), rough(random));
            grids.add(new SourceGrid(id(x, i / SIDE), cave ? 2 : 1, x, i / SIDE, 1000, truth.get(id(x, i / SIDE))));
        }
        try (MapFile map = MapFile.openOrCreate(file)) {
            map.importFrom(List.of(new InMemorySource("rough", grids, List.of())), ImportOptions.DEFAULT);
            export().seen(2000, 9).rectangle(0, 0, SIDE + 1, 1).into(map, UPDATE);
            map.undo();
            Marker home = map.addMarker("Home", RED, new Place(id(3, 3), 5, 5));
            map.edit(editor -> editor.addSecret(home.id(), 100));
        }
    }

    @Test
    void oneZeroedSectorCostsAFewGridsAndNothingElse() throws IOException {
        byte[] whole = Files.readAllBytes(file);
        Random random = new Random(2);
        int trials = Integer.getInteger("cairn.trials", 12);
        for (int trial = 0; trial < trials; trial++) {
            byte[] bytes = whole.clone();
            // The first sector holds SQLite's header.
            int start = trial == 0 ? 0 : random.nextInt(whole.length / SECTOR) * SECTOR;
            Arrays.fill(bytes, start, start + SECTOR, (byte) 0);
            Files.write(file, bytes);

            RepairReport report = repair();

            assertThat(report.grids()).as("sector at %s", start).isGreaterThanOrEqualTo(GRIDS - 4);
            assertThat(report.grids() + report.lostGrids().size())
                    .as("sector at %s", start)
                    .isEqualTo(GRIDS);
        }
    }

    @Test
    void undoneGroundDoesNotComeBackByItsLabel() throws SQLException, IOException {
        erase("name = 'log/0000000000000001' OR name LIKE 'page/%'");

        assertThat(repair().grids()).isEqualTo(GRIDS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"name LIKE 'page/%'", "name = 'head' OR name LIKE 'page/%'", "name LIKE 'log/%'"})
    void theIndexAndTheJournalEachSaveEverything(String lost) throws SQLException, IOException {
        erase(lost);

        RepairReport report = repair();

        assertThat(List.of(report.grids(), report.segments(), report.markers())).containsExactly((long) GRIDS, 2L, 1L);
        assertThat(report.secretsKnown()).isTrue();
        try (MapFile saved = MapFile.open(folder.resolve("saved.cairn"))) {
            assertThat(saved.snapshot().secrets()).extracting(SecretPlace::name).containsExactly("Home");
            walk(saved, SIDE, 3);
            assertThat(saved.snapshot().check().problems()).isEmpty();
        }
    }

    @Test
    void sharedFlagsStaySharedAndOtherToolDataGoes() throws IOException {
        Marker market;
        try (MapFile map = MapFile.open(file)) {
            market = map.addMarker("Market", RED, new Place(id(9, 9), 5, 5));
            map.shareMarkers(List.of(market.id()), true);
            map.putToolData(7, Map.of(1L, new byte[1]));
        }

        repair();

        try (MapFile saved = MapFile.openReadOnly(folder.resolve("saved.cairn"))) {
            assertThat(saved.snapshot().sharedMarkers()).containsExactly(market.id());
            assertThat(saved.snapshot().toolData(7)).isEmpty();
        }
    }

    @Test
    void withNeitherTheGridsPlaceThemselves() throws SQLException, IOException {
        erase("name NOT LIKE 'grid/%' OR length(data) < 500");

        RepairReport report = repair();

        assertThat(List.of(report.grids(), report.segments())).containsExactly((long) GRIDS, 2L);
        assertThat(report.secretsKnown()).isFalse();
    }

    @Test
    void halfAFileGivesNearlyHalfTheGround() throws IOException {
        byte[] whole = Files.readAllBytes(file);
        Files.write(file, Arrays.copyOf(whole, whole.length / 2));

        assertThat(repair().grids()).isGreaterThan(GRIDS / 3);
    }

    @Test
    void refusesWhatIsNoMapAndLeavesNothingBehind() throws IOException {
        Files.writeString(file, "A letter, with a head and no grid/ in it.");

        assertThatThrownBy(this::repair).hasMessageContaining("nothing of a Cairn map");
        assertThat(folder.toFile().list()).containsExactly("map.cairn");
    }

    @Test
    void aBackupIsTheMapAsOfItsSnapshotWithItsUndoAndRefusesToReplaceAFile() {
        Path copy = folder.resolve("copy.cairn");
        try (MapFile map = MapFile.open(file)) {
            export().seen(2000, 9).rectangle(0, 0, 2, 1).into(map, UPDATE);
            MapSnapshot before = map.snapshot();
            walk(map, 50, 50);
            before.backupTo(copy, Progress.NONE);
            assertThatThrownBy(() -> before.backupTo(copy, Progress.NONE)).hasMessageContaining("will not overwrite");
        }
        try (MapFile map = MapFile.open(copy)) {
            assertThat(map.snapshot().secrets()).hasSize(1);
            map.undo();
            assertHoldsOnlyTrueGround(map.snapshot());
            assertThat(map.snapshot().gridCount()).isEqualTo(GRIDS);
            IntStream.range(0, 20).forEach(x -> walk(map, 50 + x, 50));
            assertThat(map.snapshot().check().problems()).isEmpty();
        }
    }

    private void erase(String condition) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file);
                Statement statement = connection.createStatement()) {
            statement.executeUpdate("DELETE FROM records WHERE " + condition + "; VACUUM");
        }
    }

    private RepairReport repair() throws IOException {
        Path target = folder.resolve("saved.cairn");
        Files.deleteIfExists(target);
        RepairReport report = MapFile.repair(file, target, Progress.NONE);
        try (MapFile saved = MapFile.openReadOnly(target)) {
            assertHoldsOnlyTrueGround(saved.snapshot());
        }
        return report;
    }

    private void assertHoldsOnlyTrueGround(MapSnapshot map) {
        assertThat(map.check().problems()).isEmpty();
        segments(map)
                .forEach(ids ->
                        ids.forEach(id -> assertThat(map.grid(id).orElseThrow()).isEqualTo(truth.get(id))));
    }
}
