package cairn.mapfile.palette;

import java.util.Optional;

/**
 * How one tileset looks.
 *
 * @param tileset the resource name, such as {@code gfx/tiles/grass}
 * @param color one colour for the whole tileset
 * @param cliffHeight the step between neighbouring corners beyond which this ground breaks into a cliff, in world
 *     units; infinite where it never does
 * @param image the game's minimap texture, where the palette has one
 */
public record Ground(
        String tileset,
        String displayName,
        GroundKind kind,
        Color color,
        float cliffHeight,
        Optional<TileImage> image) {
    private static final float USUAL_CLIFF_HEIGHT = 20;
    static final float NO_CLIFFS = Float.POSITIVE_INFINITY;

    static Ground of(String tileset, String displayName, GroundKind kind, int rgb) {
        float cliffHeight = kind.usuallyHasCliffs() ? USUAL_CLIFF_HEIGHT : NO_CLIFFS;
        return new Ground(tileset, displayName, kind, Color.ofRgb(rgb), cliffHeight, Optional.empty());
    }

    public boolean isWater() {
        return kind.isWater();
    }

    public boolean hasCliffs() {
        return cliffHeight != NO_CLIFFS;
    }
}
