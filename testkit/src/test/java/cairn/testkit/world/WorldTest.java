package cairn.testkit.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import cairn.mapfile.ExportOptions;
import cairn.mapfile.LiveGrid;
import cairn.mapfile.MapFile;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.Tileset;
import cairn.mapfile.palette.GroundKind;
import cairn.mapfile.palette.Palette;
import cairn.mapfile.resource.ResourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorldTest {
    private static final SegmentGrid MIDDLE = new SegmentGrid(World.SURFACE, 0, 0);

    private final World world = World.generated(1);
    private final Palette palette = Palette.builtIn();

    @Test
    void theSeedAloneDecidesTheWorld() {
        World other = World.generated(2);

        assertThat(World.generated(1).grid(MIDDLE)).isEqualTo(world.grid(MIDDLE));
        assertThat(other.grid(MIDDLE).orElseThrow().id())
                .isNotEqualTo(world.grid(MIDDLE).orElseThrow().id());
        assertThat(other.genus()).startsWith("practice-").isNotEqualTo(world.genus());
    }

    @Test
    void homeHasSeaRiverForestAndMeadowInTheGamesOwnTilesets() {
        List<WorldGrid> home = around(MIDDLE, 2);
        List<String> names = home.stream()
                .flatMap(grid -> grid.grid().palette().stream())
                .map(Tileset::name)
                .distinct()
                .toList();

        assertThat(home).extracting(WorldGrid::id).doesNotHaveDuplicates();
        assertThat(names).contains("gfx/tiles/owater", "gfx/tiles/water").isSubsetOf(Palette.knownTilesets());
        assertThat(names)
                .extracting(name -> palette.ground(name).kind())
                .contains(GroundKind.FOREST, GroundKind.OPEN, GroundKind.SHORE, GroundKind.PAVING);
    }

    @ParameterizedTest
    @ValueSource(ints = {-3, 0, 9_000_000})
    void gridsMeetWithoutASeam(int x) {
        Grid west = world.grid(MIDDLE.plus(x, -2)).orElseThrow().grid();
        Grid east = world.grid(MIDDLE.plus(x + 1, -2)).orElseThrow().grid();

        long breaks = IntStream.range(0, Grid.SIDE)
                .filter(y -> Math.abs(west.heights().at(Grid.index(99, y))
                                        - east.heights().at(Grid.index(0, y)))
                                > 12
                        || !west.tileset(Grid.index(99, y)).equals(east.tileset(Grid.index(0, y))))
                .count();

        assertThat(breaks).isLessThan(25);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, -7})
    void charactersStartOnDryLandOnDifferentGrids(long seed) {
        World seeded = World.generated(seed);

        assertThat(seeded.starts(4)).extracting(SegmentTile::grid).doesNotHaveDuplicates();
        assertThat(seeded.starts(64))
                .doesNotHaveDuplicates()
                .noneMatch(tile -> kindAt(seeded, tile).isWater());
    }

    @Test
    void everyEntranceLeadsToFloorAndHasAWayBack() {
        List<Scenery> entrances = entrancesOn(MIDDLE);

        assertThat(entrances).hasSize(7).allSatisfy(entrance -> {
            SegmentTile inside = entrance.leadsTo().orElseThrow();
            assertThat(kindAt(world, inside)).isIn(GroundKind.CAVE_FLOOR, GroundKind.FLOOR);
            assertThat(entrancesOn(inside.grid()))
                    .extracting(exit -> exit.leadsTo().orElseThrow())
                    .filteredOn(tile -> tile.grid().equals(MIDDLE))
                    .hasSize(1);
        });
    }

    @Test
    void aWorldOverAnExportServesItsGroundAndEndsWithIt(@TempDir Path folder) {
        Grid meadow = Grid.filled("gfx/tiles/grass", 3);
        Path file = export(
                folder,
                IntStream.range(5, 8)
                        .mapToObj(x -> new LiveGrid(new SessionGrid(x, -4), new GridId(x), meadow))
                        .toList());

        World over = World.over(file);

        WorldGrid served = over.grid(MIDDLE.plus(7, -4)).orElseThrow();
        assertThat(served.id()).isEqualTo(new GridId(7));
        assertThat(served.grid()).isEqualTo(meadow);
        assertThat(over.grid(MIDDLE.plus(8, -4))).isEmpty();
        assertThat(over.starts(3)).extracting(tile -> tile.grid().x()).containsExactlyInAnyOrder(5, 6, 7);
    }

    @ParameterizedTest
    @CsvSource({"gfx/terobjs/arch/stonestead,45,28", "gfx/terobjs/trees/oak,3,3", "gfx/kritter/horse/stallion,9,4"})
    void aResourceHoldsItsObjectsFootprint(String name, double halfX, double halfY) throws IOException {
        ResourceFile file = ResourceFile.parse(World.resources().fetch(name).orElseThrow());

        assertThat(file.footprint().orElseThrow().polygons().get(0)).hasSize(4).allSatisfy(corner -> {
            assertThat(11 * Math.abs(corner.x())).isCloseTo(halfX, within(0.05));
            assertThat(11 * Math.abs(corner.y())).isCloseTo(halfY, within(0.05));
        });
    }

    @Test
    void anExportWithNoGroundIsRefused(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("empty.hmap"), "Haven Mapfile 1");
        new DeflaterOutputStream(Files.newOutputStream(file, StandardOpenOption.APPEND)).close();

        assertThatThrownBy(() -> World.over(file))
                .isInstanceOf(MapException.class)
                .hasMessageContaining("no ground");
    }

    private static Path export(Path folder, List<LiveGrid> grids) {
        Path file = folder.resolve("world.hmap");
        try (MapFile map = MapFile.inMemory()) {
            map.record(grids, tileset -> false, true);
            map.snapshot().exportTo(file, ExportOptions.ALL);
        }
        return file;
    }

    private List<Scenery> entrancesOn(SegmentGrid at) {
        return world.grid(at).orElseThrow().scenery().stream()
                .filter(scenery -> scenery.leadsTo().isPresent())
                .toList();
    }

    private GroundKind kindAt(World in, SegmentTile tile) {
        Grid grid = in.grid(tile.grid()).orElseThrow().grid();
        return palette.ground(grid.tileset(Grid.index(Math.floorMod(tile.x(), 100), Math.floorMod(tile.y(), 100)))
                        .name())
                .kind();
    }

    private List<WorldGrid> around(SegmentGrid centre, int reach) {
        List<WorldGrid> grids = new ArrayList<>();
        for (int y = -reach; y <= reach; y++) {
            for (int x = -reach; x <= reach; x++) {
                grids.add(world.grid(centre.plus(x, y)).orElseThrow());
            }
        }
        return grids;
    }
}
