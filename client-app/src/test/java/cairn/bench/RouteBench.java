package cairn.bench;

import cairn.mapfile.ImportOptions;
import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.route.PlainAStar;
import cairn.mapfile.route.Route;
import cairn.mapfile.route.RouteOptions;
import cairn.mapfile.route.RouteOracle;
import cairn.mapfile.route.RouteResult;
import cairn.mapfile.route.Router;
import cairn.mapfile.source.InMemorySource;
import cairn.mapfile.source.SourceGrid;
import cairn.testkit.world.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;

/**
 * Routes between tiles at least 2,000 apart, beside plain A*: {@code RouteBench [EXPORT.hmap]}. With no export the ground
 * is 40 by 40 grids of the generated world, with one column left unexplored so that some pairs have no route.
 */
public final class RouteBench {
    private static final int SIDE = 40;
    private static final int GAP_COLUMN = 13;
    private static final int PAIRS = 40;
    private static final int WARM_UP_PAIRS = 10;
    private static final int LEAST_TILES = 2000;

    /** Seconds, summed over the pairs that had one kind of answer. */
    private static final class Totals {
        int pairs;
        double plain;
        double first;
        double prepared;

        void print(String what) {
            Figures.print(
                    what + ", mean of " + pairs,
                    "plain A* %.0f ms, first %.1f ms (%.1fx), prepared %.2f ms (%.0fx)",
                    1e3 * plain / pairs,
                    1e3 * first / pairs,
                    plain / first,
                    1e3 * prepared / pairs,
                    plain / prepared);
        }
    }

    private final Totals routes = new Totals();
    private final Totals verdicts = new Totals();
    private final DoubleSummaryStatistics lengths = new DoubleSummaryStatistics();
    private final DoubleSummaryStatistics waypoints = new DoubleSummaryStatistics();

    private RouteBench() {}

    public static void main(String[] arguments) throws IOException {
        try (Scratch scratch = Scratch.create();
                MapFile map = MapFile.openOrCreate(scratch.resolve("map.cairn"))) {
            if (arguments.length > 0) {
                MapBench.importInto(map, Path.of(arguments[0]));
            } else {
                addGeneratedGround(map);
            }
            new RouteBench().run(map.snapshot(), WARM_UP_PAIRS, 1);
            RouteBench bench = new RouteBench();
            bench.run(map.snapshot(), PAIRS, 2);
            bench.routes.print("route");
            bench.verdicts.print("no route");
            Figures.print(
                    "length, as a share of plain A*'s",
                    "mean %.3f, at most %.3f, with %.0f waypoints",
                    bench.lengths.getAverage(),
                    bench.lengths.getMax(),
                    bench.waypoints.getAverage());
        }
    }

    private static void addGeneratedGround(MapFile map) {
        World world = World.generated(1);
        List<SourceGrid> grids = new ArrayList<>();
        for (int i = 0; i < SIDE * SIDE; i++) {
            SegmentGrid at = new SegmentGrid(World.SURFACE, i % SIDE - SIDE / 2, i / SIDE - SIDE / 2);
            if (at.x() == GAP_COLUMN) {
                continue;
            }
            grids.add(new SourceGrid(
                    Exports.idAt(at),
                    1,
                    at.x(),
                    at.y(),
                    0,
                    0,
                    () -> world.grid(at).orElseThrow().grid()));
        }
        map.importFrom(List.of(new InMemorySource("generated", grids, List.of())), ImportOptions.DEFAULT);
    }

    private void run(MapSnapshot map, int pairs, long seed) {
        SegmentId segment = map.segments().get(0).id();
        RouteOracle tiles = new RouteOracle(map, segment, RouteOptions.ON_FOOT);
        Random random = new Random(seed);
        for (int tries = 0; routes.pairs + verdicts.pairs < pairs && tries < 1000 * pairs; tries++) {
            SegmentTile from = tiles.openTile(random);
            SegmentTile to = tiles.openTile(random);
            if (from.distanceTo(to) >= LEAST_TILES) {
                time(map, from, to);
            }
        }
    }

    /** The router goes first, so that plain A* finds the grids in the map's cache. */
    private void time(MapSnapshot map, SegmentTile from, SegmentTile to) {
        Router router = new Router();
        long start = System.nanoTime();
        router.find(map, from, to, RouteOptions.ON_FOOT);
        long afterFirst = System.nanoTime();
        RouteResult result = router.find(map, from, to, RouteOptions.ON_FOOT);
        long afterPrepared = System.nanoTime();
        OptionalDouble shortest = new PlainAStar(map, from.segment(), RouteOptions.ON_FOOT.mode()).length(from, to);
        Totals totals = shortest.isPresent() ? routes : verdicts;
        totals.plain += (System.nanoTime() - afterPrepared) / 1e9;
        totals.first += (afterFirst - start) / 1e9;
        totals.prepared += (afterPrepared - afterFirst) / 1e9;
        totals.pairs++;
        if (shortest.isPresent()) {
            Route route = result.orElseThrow();
            lengths.accept(route.length() / shortest.getAsDouble());
            waypoints.accept(route.waypoints().size());
        }
    }
}
