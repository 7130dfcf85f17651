package cairn.render.terrain;

import cairn.mapfile.coord.Tiles;
import cairn.render.gl.Texture;
import cairn.render.terrain.source.LiveGrids;
import java.nio.ByteBuffer;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which grids are live, as a texture with a texel for each grid. Cells know nothing of it, so none is uploaded again when a
 * character comes or goes. It repeats, at a distance too great for the copies to be seen.
 */
final class LiveMask implements AutoCloseable {
    /** {@code terrain.vert} has the same number. */
    private static final int SIDE = 256;

    private final Texture texture = new Texture(Texture.Format.SHADE, SIDE, SIDE);
    private @Nullable Set<LiveGrids.Coordinate> marked;

    /** A tile coordinate as one of the texture, from 0 to 1. */
    static double wrap(double tiles) {
        double turns = tiles / Tiles.PER_GRID / SIDE;
        return turns - Math.floor(turns);
    }

    Texture showing(LiveGrids live) {
        if (!live.coordinates().equals(marked)) {
            marked = live.coordinates();
            byte[] texels = new byte[SIDE * SIDE];
            marked.forEach(grid -> texels[Math.floorMod(grid.x(), SIDE) + SIDE * Math.floorMod(grid.y(), SIDE)] = -1);
            texture.write(0, 0, SIDE, SIDE, ByteBuffer.wrap(texels));
        }
        return texture;
    }

    @Override
    public void close() {
        texture.close();
    }
}
