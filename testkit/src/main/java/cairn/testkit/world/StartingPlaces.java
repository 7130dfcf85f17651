package cairn.testkit.world;

import static java.util.Comparator.comparingDouble;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.grid.Grid;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Where characters start: on dry, open tiles of the nine middle grids. All are in the largest piece of those grids that
 * can be crossed on foot, so nobody starts on a ledge or an islet.
 */
final class StartingPlaces {
    private static final int SIDE = 3 * Grid.SIDE;
    private static final int SPACING = 5;

    /** For each grid that has any, nearest first to where four grids meet, so that characters start in sight. */
    private final List<List<SegmentTile>> byGrid;

    StartingPlaces(SegmentGrid middle, GroundRules rules, Function<SegmentGrid, Optional<WorldGrid>> world) {
        Map<SegmentGrid, Optional<Grid>> ground = new HashMap<>();
        Function<SegmentTile, TileAccess> access = tile -> rules.accessAt(
                tile,
                at -> ground.computeIfAbsent(
                        at,
                        unused -> nearMiddle(at, middle) ? world.apply(at).map(WorldGrid::grid) : Optional.empty()));
        SegmentTile corner = middle.plus(-1, -1).corner();
        var walkable = new BitSet();
        for (int i = 0; i < SIDE * SIDE; i++) {
            walkable.set(i, access.apply(corner.plus(i % SIDE, i / SIDE)).isWalkable());
        }
        SegmentTile meeting = middle.corner();
        Map<SegmentGrid, List<SegmentTile>> found = largestPiece(walkable).stream()
                .filter(i -> i % SIDE % SPACING == SPACING / 2 && i / SIDE % SPACING == SPACING / 2)
                .mapToObj(i -> corner.plus(i % SIDE, i / SIDE))
                .filter(tile -> access.apply(tile) == TileAccess.DRY)
                .sorted(comparingDouble(tile -> Math.hypot(tile.x() + 0.4 - meeting.x(), tile.y() + 0.3 - meeting.y())))
                .collect(Collectors.groupingBy(SegmentTile::grid, LinkedHashMap::new, Collectors.toList()));
        found.forEach((at, tiles) -> world.apply(at).orElseThrow().scenery().forEach(scenery -> {
            int clearance = scenery.reach() + 1;
            tiles.removeIf(tile -> Math.abs(tile.x() - scenery.at().x()) <= clearance
                    && Math.abs(tile.y() - scenery.at().y()) <= clearance);
        }));
        found.values().removeIf(List::isEmpty);
        byGrid = found.isEmpty()
                ? List.of(List.of(meeting.plus(Grid.SIDE / 2, Grid.SIDE / 2)))
                : List.copyOf(found.values());
    }

    /** The grids take turns. */
    SegmentTile get(int number) {
        List<SegmentTile> tiles = byGrid.get(number % byGrid.size());
        return tiles.get(number / byGrid.size() % tiles.size());
    }

    private static boolean nearMiddle(SegmentGrid at, SegmentGrid middle) {
        return Math.abs(at.x() - middle.x()) <= 1 && Math.abs(at.y() - middle.y()) <= 1;
    }

    /** Flood-fills each piece in turn, which empties {@code unvisited}. */
    private static BitSet largestPiece(BitSet unvisited) {
        var largest = new BitSet();
        var pending = new int[SIDE * SIDE];
        for (int seed = unvisited.nextSetBit(0); seed >= 0; seed = unvisited.nextSetBit(seed)) {
            int count = 0;
            pending[count++] = seed;
            unvisited.clear(seed);
            for (int done = 0; done < count; done++) {
                int i = pending[done];
                int west = i % SIDE == 0 ? i : i - 1;
                int east = i % SIDE == SIDE - 1 ? i : i + 1;
                for (int next : new int[] {west, east, i - SIDE, i + SIDE}) {
                    if (next >= 0 && unvisited.get(next)) {
                        unvisited.clear(next);
                        pending[count++] = next;
                    }
                }
            }
            if (count > largest.cardinality()) {
                largest.clear();
                Arrays.stream(pending, 0, count).forEach(largest::set);
            }
        }
        return largest;
    }
}
