package cairn.tools.route;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.ImportOptions;
import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.client.Sources;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.query.Landscape;
import cairn.mapfile.route.RouteOptions;
import cairn.mapfile.route.RouteOracle;
import cairn.testkit.world.World;
import cairn.tools.Cli;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Routes beside plain A*, on generated worlds and on an export. {@code -Dcairn.export} names one of your own. */
class GeneratedRoutesTest {
    private static final int PAIRS = Integer.getInteger("cairn.seeds", 8);

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void onTheSurfaceAndInTheCaves(long seed) {
        World world = World.generated(seed);
        for (SegmentId area : List.of(World.SURFACE, World.CAVES)) {
            Landscape land = new Landscape();
            for (int i = 0; i < 36; i++) {
                SegmentGrid at = new SegmentGrid(area, i % 6 - 3, i / 6 - 3);
                land.grid(at.x(), at.y(), world.grid(at).orElseThrow().grid());
            }
            try (MapFile map = land.toMap()) {
                compare(map.snapshot(), RouteOptions.ON_FOOT);
                if (area.equals(World.SURFACE)) {
                    compare(map.snapshot(), RouteOptions.BY_BOAT);
                }
            }
        }
    }

    @Test
    void onAnExport() {
        String given = System.getProperty("cairn.export");
        try (MapFile map = MapFile.inMemory()) {
            map.importFrom(
                    Sources.at(given == null ? Cli.FIXTURES.resolve("explored.hmap") : Path.of(given)),
                    ImportOptions.DEFAULT);
            compare(map.snapshot(), RouteOptions.ON_FOOT);
            compare(map.snapshot(), RouteOptions.BY_BOAT);
        }
    }

    private static void compare(MapSnapshot map, RouteOptions options) {
        RouteOracle oracle = new RouteOracle(map, map.segments().get(0).id(), options);
        assertThat(oracle.compare(PAIRS, 1).getCount()).as("routes found").isPositive();
    }
}
