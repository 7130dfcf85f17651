package cairn.testkit.sessions;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.ExportOptions;
import cairn.mapfile.LiveGrid;
import cairn.mapfile.MapFile;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.grid.Grid;
import cairn.testkit.link.LinkFaults;
import cairn.testkit.server.PracticeOptions;
import cairn.testkit.world.World;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Walks with an empty map, in a meadow of a few grids that a river of deep water cuts in two. */
class ExploringTest {
    private static final int RIVER = 250;

    @TempDir
    private Path folder;

    @Test
    void aFordThatIsFoundLateIsStillTaken() {
        try (CrewRig rig = meadowWithARiver(4)) {
            rig.operator.paint(new SegmentTile(World.SURFACE, RIVER, -350), "gfx/tiles/water");
            rig.walk("alt1", 200, 80);
            rig.walk("alt1", 300, 80);

            assertThat(rig.member("alt1").order()).hasToString("arrived");
        }
    }

    @Test
    void aSearchForAFordEnds() {
        try (CrewRig rig = meadowWithARiver(12)) {
            rig.walk("alt1", 200, 80);
            rig.walk("alt1", 300, 80);

            assertThat(rig.member("alt1").order().reason())
                    .matches("it found no way round deep water in [12],... tiles of walking");
        }
    }

    @Test
    void theEdgeOfTheWorldDoesNotHoldUpAWalkForLong() {
        try (CrewRig rig = meadowWithARiver(2)) {
            long start = rig.server.ticker().read();
            rig.walk("alt1", 280, 50);

            assertThat(rig.member("alt1").order()).hasToString("stopped: the goal lies across deep water");
            assertThat(Duration.ofNanos(rig.server.ticker().read() - start)).isLessThan(Duration.ofSeconds(45));
        }
    }

    @Test
    void aGoalThatCannotBeExploredIsRefusedInAWalkersWords() {
        try (CrewRig rig = meadowWithARiver(1)) {
            rig.walk("alt1", -500_000, 0);
            assertThat(rig.member("alt1").order()).hasToString("stopped: the goal is too far from explored ground");

            rig.walk("alt1", -150, 0);
            assertThat(rig.member("alt1").order()).hasToString("stopped: the server sends no ground there");
        }
    }

    @Test
    void theEdgeOfAMissingGridIsNotAGoalWithinIt() {
        try (CrewRig rig = meadowWithARiver(1)) {
            rig.walk("alt1", -102, 0);

            assertThat(rig.member("alt1").order()).hasToString("stopped: the server sends no ground there");
        }
    }

    private CrewRig meadowWithARiver(int reach) {
        int side = 2 * reach + 1;
        Grid meadow = Grid.filled("gfx/tiles/grass", 0);
        List<LiveGrid> grids = IntStream.range(0, side * side)
                .mapToObj(i ->
                        new LiveGrid(new SessionGrid(i % side - reach, i / side - reach), new GridId(i + 1), meadow))
                .toList();
        Path file = folder.resolve("meadow.hmap");
        try (MapFile map = MapFile.inMemory()) {
            map.record(grids, tileset -> false, true);
            map.snapshot().exportTo(file, ExportOptions.ALL);
        }
        var rig = new CrewRig(World.over(file), PracticeOptions.of(1).withSpeed(20), LinkFaults.NONE);
        IntStream.range(-reach * Grid.SIDE, (reach + 1) * Grid.SIDE)
                .forEach(y -> rig.operator.paint(new SegmentTile(World.SURFACE, RIVER, y), "gfx/tiles/deep"));
        return rig;
    }
}
