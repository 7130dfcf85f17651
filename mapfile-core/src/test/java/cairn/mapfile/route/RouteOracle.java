package cairn.mapfile.route;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.GridEntry;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.grid.Grid;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.stream.Stream;

/** Holds the router against {@link PlainAStar} between random open tiles of one segment. */
public final class RouteOracle {
    private final MapSnapshot map;
    private final List<GridEntry> grids;
    private final RouteOptions options;
    private final PlainAStar plain;
    private final Router router = new Router();

    public RouteOracle(MapSnapshot map, SegmentId segment, RouteOptions options) {
        this.map = map;
        this.options = options;
        grids = map.entries(segment);
        plain = new PlainAStar(map, segment, options.mode());
    }

    /** Returns the lengths of the routes found, each as a share of the oracle's. */
    public DoubleSummaryStatistics compare(int pairs, long seed) {
        Random random = new Random(seed);
        DoubleSummaryStatistics shares = new DoubleSummaryStatistics();
        for (int i = 0; i < pairs; i++) {
            SegmentTile from = openTile(random);
            SegmentTile to = openTile(random);
            OptionalDouble shortest = plain.length(from, to);
            RouteResult result = router.find(map, from, to, options);
            if (shortest.isEmpty()) {
                assertThat(result).as("%s to %s", from, to).isInstanceOf(NoRoute.class);
                assertThat(((NoRoute) result).obstacle())
                        .as("%s to %s", from, to)
                        .isPresent();
            } else {
                Route route = result.orElseThrow();
                assertWalkable(route, from, to);
                assertThat(route.length()).as("%s to %s", from, to).isLessThanOrEqualTo(1.05 * shortest.getAsDouble());
                shares.accept(route.length() / shortest.getAsDouble());
            }
        }
        return shares;
    }

    private void assertWalkable(Route route, SegmentTile from, SegmentTile to) {
        List<SegmentTile> tiles =
                route.waypoints().stream().map(Route.Waypoint::tile).toList();
        assertThat(tiles).startsWith(from).endsWith(to);
        for (int i = 1; i < tiles.size(); i++) {
            assertThat(plain.canWalkStraight(tiles.get(i - 1), tiles.get(i)))
                    .as("straight from %s to %s", tiles.get(i - 1), tiles.get(i))
                    .isTrue();
        }
    }

    public SegmentTile openTile(Random random) {
        return Stream.generate(() -> grids.get(random.nextInt(grids.size()))
                        .at()
                        .corner()
                        .plus(random.nextInt(Grid.SIDE), random.nextInt(Grid.SIDE)))
                .limit(100_000)
                .filter(tile -> plain.isOpen(tile.x(), tile.y()))
                .findFirst()
                .orElseThrow();
    }
}
