package cairn.mapfile.grid;

/**
 * The ground of one tile. {@code Passability} says whether it is water, rock or a cliff, and {@code Palette} how it looks.
 *
 * @param tileset the resource name, such as {@code gfx/tiles/grass}
 * @param height of its north-west corner, in world units
 */
public record TileContent(String tileset, float height) {}
