package cairn.testkit.server.rules;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.palette.GroundKind;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** Animals, which rest and wander on the grass and in the woods of the grid where they were born. */
final class Wildlife {
    private static final List<String> SPECIES = List.of("fox/fox", "reddeer/reddeer", "boar/boar", "rabbit/rabbit");
    private static final int MOST_ON_A_GRID = 4;
    private static final int ROAMING_TILES = 6;
    private static final double SHORTEST_REST = 6;
    private static final double LONGEST_REST = 30;

    private final GameState state;
    private final RandomGenerator random;

    Wildlife(GameState state, RandomGenerator random) {
        this.state = state;
        this.random = random;
    }

    List<Entity> release(SegmentGrid home) {
        List<Entity> animals = new ArrayList<>();
        for (int i = 0; i < MOST_ON_A_GRID; i++) {
            SegmentTile tile = home.corner().plus(random.nextInt(Grid.SIDE), random.nextInt(Grid.SIDE));
            if (isHabitat(tile)) {
                String species = SPECIES.get(random.nextInt(SPECIES.size()));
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
            state.walk(animal, WorldPoint.centreOf(to), () -> {});
        }
        rest(animal);
    }

    private int roam() {
        return random.nextInt(-ROAMING_TILES, ROAMING_TILES + 1);
    }

    private boolean isHabitat(SegmentTile tile) {
        GroundKind kind = state.ground().kindAt(tile);
        return kind == GroundKind.OPEN || kind == GroundKind.FOREST;
    }
}
