package cairn.render.terrain.bake;

import cairn.mapfile.grid.Grid;
import com.google.common.hash.Hashing;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;

/** A cell as the GPU holds it: a height and a swatch for each sample, and the swatches. Immutable. */
public final class CellImage {
    static final int MARGIN = 2;
    public static final int SIDE = Grid.SIDE + 2 * MARGIN;

    private static final int HEIGHT_BYTES = SIDE * SIDE * Character.BYTES;
    private static final int SAMPLE_BYTES = SIDE * SIDE;

    public static final int BYTES = HEIGHT_BYTES + SAMPLE_BYTES + Swatches.BYTES;

    private final byte[] texels = new byte[BYTES];
    private final CellHeights surface;

    public CellImage(CellSamples ground) {
        RockFaces faces = new RockFaces(ground);
        surface = new CellHeights(ground, faces);
        ByteBuffer out = ByteBuffer.wrap(texels).order(ByteOrder.nativeOrder());
        surface.writeTo(out);
        new Swatches(ground, faces).writeTo(out);
    }

    public CellHeights surface() {
        return surface;
    }

    /** The same for two images that would be drawn alike. */
    public long fingerprint() {
        return Hashing.farmHashFingerprint64().hashBytes(texels).asLong()
                + Objects.hash(surface.base(), surface.range());
    }

    public ByteBuffer heightTexels() {
        return ByteBuffer.wrap(texels, 0, HEIGHT_BYTES);
    }

    public ByteBuffer samples() {
        return ByteBuffer.wrap(texels, HEIGHT_BYTES, SAMPLE_BYTES);
    }

    public ByteBuffer swatches() {
        return ByteBuffer.wrap(texels, HEIGHT_BYTES + SAMPLE_BYTES, Swatches.BYTES);
    }
}
