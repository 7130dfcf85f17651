package cairn.render.view;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.LiveGrid;
import cairn.mapfile.MapFile;
import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.ZoomGrid;
import cairn.render.terrain.source.CellPreview;
import cairn.session.scene.Position;
import cairn.session.scene.SceneGrid;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A large map is shown roughly at once, and a viewer builds its zoom cells only once. */
class PreviewTest {
    private static final List<SceneGrid> ISLAND = TestGround.level("grass").around(4).stream()
            .filter(grid -> grid.y() < 2)
            .map(grid -> new SceneGrid(grid.x() + 4, grid.y() + 4, grid.id(), grid.grid()))
            .toList();

    @TempDir
    Path folder;

    private static CellKey whole(MapFile map) {
        return new CellKey(map.snapshot().segments().get(0).id(), 3, 0, 0);
    }

    @Test
    void aPreviewHasTheOutlineAndColoursOfTheCellAndIsMadeOnlyUntilThatIsBuilt() {
        try (MapFile map = TestGround.mapOf(ISLAND)) {
            ZoomGrid rough = CellPreview.of(map.snapshot(), whole(map)).orElseThrow();
            ZoomGrid exact = map.snapshot().cell(whole(map)).orElseThrow();

            assertThat(IntStream.range(0, Grid.TILES)).allMatch(i -> rough.isExplored(i) == exact.isExplored(i));
            assertThat(rough.grid().tileset(0).name()).isEqualTo("gfx/tiles/grass");
            assertThat(CellPreview.of(map.snapshot(), whole(map))).isEmpty();
        }
    }

    @Test
    void theViewUploadsAPreviewAndThenTheExactCell() {
        try (ViewFixture stage = new ViewFixture();
                MapFile map = TestGround.mapOf(ISLAND)) {
            stage.show(Scenes.of(map), new Position(400, 300), 2000);

            assertThat(stage.view.stats().cellsResident()).isOne();
            assertThat(stage.cellsUploaded()).isEqualTo(2);
        }
    }

    @Test
    void aViewersCellsAreKeptApartAndNeverOutliveTheirGround() throws IOException {
        Path file = folder.resolve("map.cairn");
        Path cells = folder.resolve("cells/map");
        try (MapFile map = MapFile.openOrCreate(file)) {
            TestGround.importInto(map, ISLAND);
        }
        byte[] before = Files.readAllBytes(file);
        assertThat(List.of(wasReady(file, cells), wasReady(file, cells))).containsExactly(false, true);
        assertThat(file).hasBinaryContent(before);

        try (MapFile map = MapFile.open(file)) {
            SceneGrid old = ISLAND.get(0);
            LiveGrid sand = new LiveGrid(new SessionGrid(0, 0), old.id(), Grid.filled("gfx/tiles/beach", 0));
            map.record(List.of(sand), name -> false, true);
        }
        assertThat(wasReady(file, cells)).isFalse();
    }

    private static boolean wasReady(Path file, Path cells) {
        try (MapFile map = MapFile.openReadOnly(file)) {
            map.keepCellsIn(cells);
            boolean ready = map.snapshot().isCellReady(whole(map));
            assertThat(map.snapshot().cell(whole(map)).value()).isPresent();
            return ready;
        }
    }
}
