package cairn.testkit.server;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.ExportOptions;
import cairn.mapfile.LiveGrid;
import cairn.mapfile.MapFile;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.Heights;
import cairn.mapfile.grid.Overlay;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.grid.Tileset;
import cairn.testkit.link.LinkFaults;
import cairn.testkit.world.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The ground of an export, as it reaches a client. */
class ExportedGroundTest {
    private static final int FIRST_X = 40;

    @TempDir
    Path folder;

    @Test
    void heightsArriveExactThoughTheWireDividesThemByEleven() {
        List<Grid> grids = new ArrayList<>();
        for (int base = -260; base < 260; base += 13) {
            grids.add(grass(Heights.flat(base)));
            grids.add(grass(Heights.ofSteps(base, 1, steps(base % 2 == 0 ? 256 : 3000))));
            grids.add(grass(Heights.ofSteps(base + 0.25f, 0.25f, steps(200))));
        }

        assertThat(served(grids)).isEqualTo(grids);
    }

    @Test
    void heightsThatTheWireCannotCarryAreOneBitOffAtMost() {
        var random = new Random(1);
        var heights = new float[Grid.TILES];
        for (int i = 0; i < heights.length; i++) {
            heights[i] = random.nextFloat(-5000, 5000);
        }

        Heights arrived = served(List.of(grass(Heights.of(heights)))).get(0).heights();

        for (int i = 0; i < heights.length; i++) {
            assertThat(Math.abs(arrived.at(i) - heights[i])).isLessThanOrEqualTo(Math.ulp(heights[i]));
        }
    }

    @Test
    void hundredsOfTilesetsAndSeveralOverlaysArriveWhole() {
        List<Tileset> palette = IntStream.range(0, 300)
                .mapToObj(i -> Tileset.named("gfx/tiles/kind" + i))
                .toList();
        var corners = new BitSet();
        corners.set(0);
        corners.set(Grid.TILES - 1);
        List<Overlay> overlays = List.of(
                Overlay.of(new ResourceRef("gfx/tiles/overlay/cplot-f", 2), corners),
                Overlay.of(new ResourceRef("gfx/tiles/overlay/vlg-f", 3), BitSet.valueOf(new long[] {-1, 5})));
        Grid grid = Grid.of(palette, steps(300), Heights.flat(0), overlays);

        assertThat(served(List.of(grid))).containsExactly(grid);
    }

    @Test
    void aTilesetKeepsOneVersionWhateverTheExportHolds() {
        List<Grid> grids = IntStream.of(35, 1)
                .mapToObj(version -> List.of(new Tileset(new ResourceRef("gfx/tiles/grass", version), 7)))
                .map(palette -> Grid.of(palette, new int[Grid.TILES], Heights.flat(0), List.of()))
                .toList();

        assertThat(served(grids))
                .map(grid -> grid.tileset(0))
                .containsOnly(new Tileset(new ResourceRef("gfx/tiles/grass", 35), 7));
    }

    @Test
    void aWalkStopsWhereTheExportEnds() {
        PracticeRig practice = over(List.of(Grid.filled("gfx/tiles/paving/granite", 0)));
        TestClient player = practice.enter(1);

        practice.walk(player, 100_000, 0);
        practice.settle(player);

        assertThat(practice.tileOf(player.body(), player).x()).isEqualTo(FIRST_X * Grid.SIDE + Grid.SIDE - 1);
        assertThat(practice.operator.relocate("alt1", at(1).corner())).isFalse();
    }

    private List<Grid> served(List<Grid> grids) {
        PracticeRig practice = over(grids);
        TestClient player = practice.enter(1);
        List<Grid> arrived = new ArrayList<>();
        for (int i = 0; i < grids.size(); i++) {
            practice.operator.relocate("alt1", at(i).corner());
            practice.settle(player);
            arrived.add(practice.fetch(player, player.body().position().grid()).grid());
        }
        return arrived;
    }

    /** The grids lie in a row. */
    private PracticeRig over(List<Grid> grids) {
        try (MapFile map = MapFile.inMemory()) {
            List<LiveGrid> row = IntStream.range(0, grids.size())
                    .mapToObj(i -> new LiveGrid(new SessionGrid(FIRST_X + i, 0), new GridId(i + 1), grids.get(i)))
                    .toList();
            map.record(row, tileset -> false, true);
            map.snapshot().exportTo(folder.resolve("world.hmap"), ExportOptions.ALL);
        }
        World world = World.over(folder.resolve("world.hmap"));
        return new PracticeRig(world, PracticeOptions.of(1).withSpeed(1000), LinkFaults.NONE, 1);
    }

    private static SegmentGrid at(int index) {
        return new SegmentGrid(World.SURFACE, FIRST_X + index, 0);
    }

    private static Grid grass(Heights heights) {
        return Grid.of(List.of(Tileset.named("gfx/tiles/grass")), new int[Grid.TILES], heights, List.of());
    }

    private static int[] steps(int bound) {
        return IntStream.range(0, Grid.TILES).map(i -> i % bound).toArray();
    }
}
