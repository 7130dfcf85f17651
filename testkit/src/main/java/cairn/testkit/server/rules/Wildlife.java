package cairn.testkit.server.rules;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.palette.GroundKind;
import cairn.testkit.world.TileAccess;
import cairn.testkit.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** Animals, which rest and wander on the grass and in the woods of the grid where they were born. */
final class Wildlife {
    private static final List<String> HARMLESS = List.of("fox/fox", "reddeer/reddeer", "rabbit/rabbit");
    private static final List<String> DANGEROUS = List.of("boar/boar", "bear/bear", "lynx/lynx");
    private static final int ONE_DANGEROUS_IN = 12;

    /** No dangerous animal lives within this many grids of the start. */
    private static final int SAFE_GRIDS = 4;

    private static final double PACE = 1.5;
    private static final int MOST_ON_A_GRID = 4;
    private static final int ROAMING_TILES = 6;
    private static final double SHORTEST_REST = 6;
    private static final double LONGEST_REST = 30;

    private final GameState state;
    private final World world;
    private final RandomGenerator random;

    Wildlife(GameState state, World world, RandomGenerator random) {
        this.world = world;
        this.state = state;
        this.random = random;
    }

    /** An animal keeps to dry ground. The pace is in tiles for each real second. */
    static Gait gait(double pace) {
        return new Gait() {
            @Override
            public boolean canEnter(TileAccess access) {
                return access == TileAccess.DRY;
            }

            @Override
            public double pace(TileAccess access) {
                return pace;
            }
        };
    }

    List<Entity> release(SegmentGrid home, Obstacles obstacles) {
        SegmentGrid start = world.starts(1).get(0).grid();
        boolean wild = Math.max(Math.abs(home.x() - start.x()), Math.abs(home.y() - start.y())) > SAFE_GRIDS;
        List<Entity> animals = new ArrayList<>();
        for (int i = 0; i < MOST_ON_A_GRID; i++) {
            SegmentTile tile = home.corner().plus(random.nextInt(Grid.SIDE), random.nextInt(Grid.SIDE));
            if (isHabitat(tile) && obstacles.isClear(WorldPoint.centreOf(tile))) {
                List<String> kinds = wild && random.nextInt(ONE_DANGEROUS_IN) == 0 ? DANGEROUS : HARMLESS;
                String species = kinds.get(random.nextInt(kinds.size()));
                animals.add(state.create("gfx/kritter/" + species, WorldPoint.centreOf(tile)));
            }
        }
        animals.forEach(this::rest);
        return animals;
    }

    private void rest(Entity animal) {
        state.after(state.nanosOf(random.nextDouble(SHORTEST_REST, LONGEST_REST)), () -> wander(animal));
    }

    private void wander(Entity animal) {
        if (!animal.isPresent()) {
            return;
        }
        SegmentTile from = animal.at().tile();
        SegmentTile to = from.plus(roam(), roam());
        if (to.grid().equals(from.grid()) && isHabitat(to)) {
            state.walk(animal, WorldPoint.centreOf(to), gait(PACE * state.speed()), () -> {});
        }
        rest(animal);
    }

    private int roam() {
        return random.nextInt(-ROAMING_TILES, ROAMING_TILES + 1);
    }

    private boolean isHabitat(SegmentTile tile) {
        GroundKind kind = state.ground().kindAt(tile);
        return (kind == GroundKind.OPEN || kind == GroundKind.FOREST)
                && state.ground().accessAt(tile) == TileAccess.DRY;
    }
}
