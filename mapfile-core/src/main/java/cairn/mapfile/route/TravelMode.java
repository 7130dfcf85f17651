package cairn.mapfile.route;

import java.util.Optional;

/** How a character gets about, which decides the tilesets that stop it. */
public enum TravelMode {
    /** Riding a horse is the same. */
    FOOT,
    BOAT;

    private static final String TILES = "gfx/tiles/";

    /** What a tileset is to this traveller, if it stops them. Cliffs depend on heights: see {@link Passability}. */
    public Optional<Obstacle> obstacleOf(String tileset) {
        String name = tileset.startsWith(TILES) ? tileset.substring(TILES.length()) : tileset;
        return this == FOOT ? onFoot(name) : byBoat(name);
    }

    // Names are matched whole, because "deepcave" and "deeptangle" are land.
    private static Optional<Obstacle> onFoot(String name) {
        return switch (name) {
            case "deep", "odeep", "odeeper" -> Optional.of(Obstacle.DEEP_WATER);
            case "cave" -> Optional.of(Obstacle.ROCK);
            case "nil" -> Optional.of(Obstacle.WALL);
            default -> name.startsWith("rocks/") ? Optional.of(Obstacle.ROCK) : Optional.empty();
        };
    }

    private static Optional<Obstacle> byBoat(String name) {
        return switch (name) {
            case "deep", "odeep" -> Optional.empty();
            case "odeeper" -> Optional.of(Obstacle.OPEN_SEA);
            default ->
                name.startsWith("water") || name.startsWith("owater") ? Optional.empty() : Optional.of(Obstacle.LAND);
        };
    }
}
