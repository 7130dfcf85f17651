package cairn.testkit.server;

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

    private final Realm realm;
    private final RandomGenerator random;

    Wildlife(Realm realm, RandomGenerator random) {
        this.realm = realm;
        this.random = random;
    }

    List<Thing> release(SegmentGrid home) {
        List<Thing> animals = new ArrayList<>();
        for (int i = 0; i < MOST_ON_A_GRID; i++) {
            SegmentTile tile = home.corner().plus(random.nextInt(Grid.SIDE), random.nextInt(Grid.SIDE));
            if (isHabitat(tile)) {
                String species = SPECIES.get(random.nextInt(SPECIES.size()));
                animals.add(realm.create("gfx/kritter/" + species, Spot.centreOf(tile)));
            }
        }
        animals.forEach(this::rest);
        return animals;
    }

    private void rest(Thing animal) {
        realm.after(realm.nanosOf(random.nextDouble(SHORTEST_REST, LONGEST_REST)), () -> wander(animal));
    }

    private void wander(Thing animal) {
        if (!animal.isPresent()) {
            return;
        }
        SegmentTile from = animal.at().tile();
        SegmentTile to = from.plus(roam(), roam());
        if (to.grid().equals(from.grid()) && isHabitat(to)) {
            realm.walk(animal, Spot.centreOf(to), () -> {});
        }
        rest(animal);
    }

    private int roam() {
        return random.nextInt(-ROAMING_TILES, ROAMING_TILES + 1);
    }

    private boolean isHabitat(SegmentTile tile) {
        GroundKind kind = realm.land().kindAt(tile);
        return kind == GroundKind.OPEN || kind == GroundKind.FOREST;
    }
}
