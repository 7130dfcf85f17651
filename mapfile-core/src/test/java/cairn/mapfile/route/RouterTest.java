package cairn.mapfile.route;

import static cairn.mapfile.query.Landscape.GRASS;
import static cairn.mapfile.route.RouteOptions.BY_BOAT;
import static cairn.mapfile.route.RouteOptions.ON_FOOT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cairn.mapfile.Lookup;
import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.Heights;
import cairn.mapfile.grid.TileContent;
import cairn.mapfile.grid.Tileset;
import cairn.mapfile.query.Landscape;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiPredicate;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RouterTest {
    private static final String DEEP = "gfx/tiles/deep";
    private static final SegmentId FIRST = new SegmentId(1);

    @AutoClose
    private final MapFile map = MapFile.inMemory();

    private final Router router = new Router();

    private static SegmentTile tile(int x, int y) {
        return new SegmentTile(FIRST, x, y);
    }

    /** Level grass, with another tileset where the test says. */
    private static Grid grassWith(String tileset, BiPredicate<Integer, Integer> where) {
        int[] tiles = new int[Grid.TILES];
        Arrays.setAll(tiles, i -> where.test(i % Grid.SIDE, i / Grid.SIDE) ? 1 : 0);
        return Grid.of(List.of(Tileset.named(GRASS), Tileset.named(tileset)), tiles, Heights.flat(0), List.of());
    }

    private RouteResult find(SegmentTile from, SegmentTile to, RouteOptions options) {
        return router.find(map.snapshot(), from, to, options);
    }

    @Test
    void openGroundIsOneStraightLine() {
        new Landscape().grid(-1, 0, GRASS).grid(0, 0, GRASS).grid(1, 0, GRASS).addTo(map);

        Route route = find(tile(-97, 3), tile(190, 88), ON_FOOT).orElseThrow();

        assertThat(route.waypoints()).extracting(Route.Waypoint::tile).containsExactly(tile(-97, 3), tile(190, 88));
        assertThat(route.length()).isEqualTo(Math.sqrt(287 * 287 + 85 * 85));
        assertThat(find(tile(5, 5), tile(5, 5), ON_FOOT).orElseThrow().length()).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "deep,DEEP_WATER", "odeep,DEEP_WATER", "odeeper,DEEP_WATER", "cave,ROCK", "rocks/gneiss,ROCK", "nil,WALL",
        "water,", "owater,", "bog,", "mine,", "deepcave,", "deeptangle,"
    })
    void aBandOfGroundStopsAWalkerOrNot(String tileset, Obstacle obstacle) {
        new Landscape()
                .grid(0, 0, grassWith("gfx/tiles/" + tileset, (x, y) -> x == 50))
                .addTo(map);

        RouteResult result = find(tile(10, 10), tile(90, 60), ON_FOOT);

        assertThat(result instanceof NoRoute none ? none.obstacle() : Optional.empty())
                .isEqualTo(Optional.ofNullable(obstacle));
        assertThat(Passability.at(map.snapshot(), tile(50, 7), TravelMode.FOOT))
                .isEqualTo(Optional.ofNullable(obstacle));
    }

    @Test
    void oneCallGivesATilesGround() {
        new Landscape()
                .grid(-1, -1, grassWith(DEEP, (x, y) -> x == 99 && y == 98))
                .grid(0, 0, Grid.filled(GRASS, 7))
                .addTo(map);

        assertThat(map.snapshot().tile(tile(-1, -2)).orElseThrow()).isEqualTo(new TileContent(DEEP, 0));
        assertThat(map.snapshot().tile(tile(0, 0)).orElseThrow()).isEqualTo(new TileContent(GRASS, 7));
        assertThat(map.snapshot().tile(tile(-1, 0))).isInstanceOf(Lookup.Absent.class);
    }

    @Test
    void tilesThatTouchOnlyAtTheirCornersLetNobodyThrough() {
        new Landscape().grid(0, 0, grassWith(DEEP, Integer::equals)).addTo(map);

        assertThatThrownBy(() -> find(tile(80, 10), tile(10, 80), ON_FOOT).orElseThrow())
                .hasMessage("there is no route: the goal lies across deep water");
    }

    @Test
    void aBoatKeepsToWaterAndOffTheOpenSea() {
        new Landscape()
                .grid(0, 0, grassWith(DEEP, (x, y) -> x < 10 || y < 10))
                .grid(1, 0, "gfx/tiles/odeeper")
                .grid(2, 0, "gfx/tiles/owater")
                .addTo(map);

        assertThat(find(tile(5, 95), tile(95, 5), BY_BOAT).orElseThrow().length())
                .isBetween(170.0, 176.0);
        assertThat(find(tile(5, 5), tile(50, 50), BY_BOAT))
                .isEqualTo(new NoRoute(Optional.of(Obstacle.LAND), "the goal is on land"));
        assertThat(find(tile(5, 5), tile(250, 5), BY_BOAT))
                .isEqualTo(new NoRoute(Optional.of(Obstacle.OPEN_SEA), "the goal lies across open sea"));
    }

    @Test
    void aChangeBesideAGridChangesItsCliffs() {
        new Landscape().grid(0, 0, GRASS).grid(1, 0, Grid.filled(GRASS, 20)).addTo(map);
        MapSnapshot before = map.snapshot();
        assertThat(find(tile(10, 10), tile(150, 10), ON_FOOT)).isInstanceOf(Route.class);

        new Landscape()
                .seen(Landscape.SEEN.plusSeconds(1))
                .grid(1, 0, Grid.filled(GRASS, 21))
                .addTo(map);

        assertThat(find(tile(10, 10), tile(150, 10), ON_FOOT))
                .isEqualTo(new NoRoute(Optional.of(Obstacle.CLIFF), "the goal lies across a cliff"));
        assertThat(router.find(before, tile(10, 10), tile(150, 10), ON_FOOT)).isInstanceOf(Route.class);
    }

    @Test
    void unexploredGroundIsCrossedOnlyIfAllowed() {
        new Landscape().grid(0, 0, GRASS).grid(2, 0, GRASS).addTo(map);
        RouteOptions venturing = ON_FOOT.withAcrossUnexplored(true);

        assertThat(find(tile(10, 10), tile(250, 10), ON_FOOT))
                .isEqualTo(new NoRoute(Optional.of(Obstacle.UNEXPLORED), "the goal lies across unexplored ground"));
        assertThat(find(tile(10, 10), tile(250, 10), venturing).orElseThrow().length())
                .isEqualTo(240);
        assertThat(find(tile(10, 10), tile(10, -2990), venturing).orElseThrow().length())
                .isEqualTo(3000);
        assertThat(find(tile(10, 10), tile(Integer.MAX_VALUE, Integer.MIN_VALUE), venturing))
                .isEqualTo(new NoRoute(Optional.of(Obstacle.UNEXPLORED), "the goal is in unexplored ground"));
    }

    @Test
    void aBlockedEndMovesToOpenGroundWithinReach() {
        new Landscape().grid(0, 0, grassWith(DEEP, (x, y) -> x >= 50)).addTo(map);

        assertThat(find(tile(10, 10), tile(52, 10), ON_FOOT.withReach(3))
                        .orElseThrow()
                        .length())
                .isEqualTo(39);
        assertThat(find(tile(53, 10), tile(10, 10), ON_FOOT.withReach(3)))
                .isEqualTo(new NoRoute(Optional.of(Obstacle.DEEP_WATER), "the start is in deep water"));
    }

    @Test
    void goesUnderALakeThroughEntrancesWhoseEndsLieInWalls() {
        new Landscape()
                .grid(0, 0, grassWith(DEEP, (x, y) -> x >= 40 && x < 60))
                .inSegment(2)
                .grid(0, 0, grassWith("gfx/tiles/cave", (x, y) -> y != 50))
                .inSegment(3)
                .grid(0, 0, GRASS)
                .addTo(map);
        map.recordEntrance(place(1, 20, 20), place(2, 20, 48));
        assertThat(find(tile(10, 20), tile(90, 20), ON_FOOT))
                .isEqualTo(new NoRoute(Optional.of(Obstacle.DEEP_WATER), "the goal lies across deep water"));
        assertThat(find(tile(10, 20), new SegmentTile(new SegmentId(3), 5, 5), ON_FOOT))
                .isEqualTo(new NoRoute(Optional.empty(), "no known entrance leads there"));

        map.recordEntrance(place(1, 80, 20), place(2, 80, 52));
        Route route = find(tile(10, 20), tile(90, 20), ON_FOOT).orElseThrow();

        SegmentTile below = new SegmentTile(new SegmentId(2), 20, 50);
        assertThat(route.walks())
                .containsExactly(
                        List.of(tile(10, 20), tile(20, 20)),
                        List.of(below, below.plus(60, 0)),
                        List.of(tile(80, 20), tile(90, 20)));
        assertThat(route.length()).isEqualTo(80);
        assertThat(route.waypoints().get(4).entrance().orElseThrow().from()).isEqualTo(place(1, 80, 20));
    }

    private static Place place(int segment, int x, int y) {
        return new Place(Landscape.idOf(segment, 0, 0), x, y);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void agreesWithPlainAStarAmongScatteredWalls(int seed) {
        Random random = new Random(seed);
        Landscape land = new Landscape();
        for (int i = 0; i < 36; i++) {
            boolean[][] blocked = new boolean[Grid.SIDE][Grid.SIDE];
            for (int wall = 0; wall < 3 * seed; wall++) {
                int x = random.nextInt(Grid.SIDE);
                int y = random.nextInt(Grid.SIDE);
                int dx = random.nextInt(2);
                int dy = dx == 0 ? 1 : random.nextInt(2);
                for (int n = random.nextInt(60); n > 0 && x < Grid.SIDE && y < Grid.SIDE; n--, x += dx, y += dy) {
                    blocked[x][y] = true;
                }
            }
            if (random.nextInt(8) > 0) {
                land.grid(i % 6 - 3, i / 6 - 3, grassWith(DEEP, (x, y) -> blocked[x][y]));
            }
        }
        land.addTo(map);

        var shares =
                new RouteOracle(map.snapshot(), FIRST, ON_FOOT).compare(Integer.getInteger("cairn.seeds", 15), seed);

        assertThat(shares.getAverage()).isBetween(0.9, 1.0);
    }
}
