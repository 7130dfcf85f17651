package cairn.session.internal.planning;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.LiveGrid;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.coord.Tiles;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.Heights;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.grid.Tileset;
import cairn.mapfile.palette.Palette;
import cairn.mapfile.resource.Footprint;
import cairn.mapfile.route.TravelMode;
import cairn.session.scene.ObjectKind;
import cairn.session.scene.Position;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LocalPathsTest {
    private static final List<Tileset> GRASS_AND_DEEP = List.of(
            new Tileset(new ResourceRef("gfx/tiles/grass", 1), 0),
            new Tileset(new ResourceRef("gfx/tiles/deep", 1), 1));

    /** Checks each path by sampling it, with none of the planner's geometry. */
    @Test
    void noPathTouchesWaterOrComesWithinABodyOfAnyObject() {
        int found = 0;
        for (int seed = 0; seed < 60; seed++) {
            var random = new SplittableRandom(seed);
            int[] tiles = IntStream.range(0, Grid.TILES)
                    .map(tile -> random.nextInt(12) == 0 ? 1 : 0)
                    .toArray();
            List<Blocker> boxes = Stream.generate(() -> box(
                            somewhere(random),
                            random.nextDouble(0.2, 2),
                            random.nextDouble(0.2, 1),
                            random.nextDouble(7)))
                    .limit(80)
                    .toList();
            WalkableArea area = areaOf(tiles, boxes);
            Position from = Stream.generate(() -> somewhere(random))
                    .filter(at -> area.isClear(at, at))
                    .findFirst()
                    .orElseThrow();

            List<Position> path =
                    new LocalPaths(area).find(from, somewhere(random), 0).orElse(List.of());

            found += path.isEmpty() ? 0 : 1;
            for (Position to : path) {
                for (Position at = from; !at.equals(to); at = at.towards(to, 0.05)) {
                    assertThat(tiles[Grid.index(at.tileX(), at.tileY())])
                            .as("seed %d", seed)
                            .isZero();
                    assertThat(clearance(at, boxes)).as("seed %d", seed).isGreaterThan(3.0 / Tiles.WORLD_UNITS);
                }
                from = to;
            }
        }
        assertThat(found).isGreaterThan(50);
    }

    @Test
    void aTargetInsideAHouseIsReachedAtItsNearestWall() {
        WalkableArea area = areaOf(new int[Grid.TILES], List.of(box(new Position(50, 50), 3, 3, 0)));

        assertThat(new LocalPaths(area)
                        .find(new Position(40, 50), new Position(52.5, 50), 0)
                        .orElseThrow())
                .endsWith(new Position(53.5, 50));
    }

    @Test
    void aGroupStaysOnTheGoalsSideOfAWall() {
        var paths = new LocalPaths(areaOf(new int[Grid.TILES], List.of(box(new Position(51.5, 50), 0.5, 20, 0))));

        assertThat(IntStream.range(0, 64).mapToObj(slot -> paths.slotAround(Position.centreOf(50, 50), slot)))
                .doesNotHaveDuplicates()
                .allMatch(at -> at.x() < 51 && at.distanceTo(Position.centreOf(50, 50)) < 9);
    }

    @Test
    void aSwimmerIsLedToTheNearestShore() {
        int[] tiles = IntStream.range(0, Grid.TILES)
                .map(tile -> tile % Grid.SIDE >= 40 ? 1 : 0)
                .toArray();

        assertThat(new LocalPaths(areaOf(tiles, List.of())).wayOut(new Position(50, 50), 30))
                .contains(new Position(39.5, 50));
    }

    private static WalkableArea areaOf(int[] tiles, List<Blocker> blockers) {
        var grid = new LiveGrid(
                new SessionGrid(0, 0), new GridId(1), Grid.of(GRASS_AND_DEEP, tiles, Heights.flat(0), List.of()));
        return new WalkableArea(
                new KnownGround(List.of(grid), Set.of(), Optional.empty()),
                TravelMode.FOOT,
                Palette.builtIn(),
                blockers);
    }

    private static Blocker box(Position at, double halfX, double halfY, double facing) {
        return new Blocker(Footprint.box(-halfX, -halfY, halfX, halfY), at, facing, ObjectKind.OTHER);
    }

    private static Position somewhere(SplittableRandom random) {
        return new Position(random.nextDouble(25, 75), random.nextDouble(25, 75));
    }

    private static double clearance(Position at, List<Blocker> boxes) {
        double nearest = Double.POSITIVE_INFINITY;
        for (Blocker box : boxes) {
            Position local = at.minus(box.at()).rotated(-box.facing());
            Footprint.Corner half = box.footprint().polygons().get(0).get(2);
            nearest = Math.min(
                    nearest,
                    Math.hypot(
                            Math.max(0, Math.abs(local.x()) - half.x()), Math.max(0, Math.abs(local.y()) - half.y())));
        }
        return nearest;
    }
}
