package cairn.render.terrain;

import cairn.mapfile.grid.Grid;
import com.google.common.hash.Hashing;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;

/** A cell as the GPU holds it: a height and a swatch for each sample, and the swatches. Immutable. */
final class CellImage {
    static final int MARGIN = 2;
    static final int SIDE = Grid.SIDE + 2 * MARGIN;

    private static final int HEIGHT_BYTES = SIDE * SIDE * Character.BYTES;
    private static final int SAMPLE_BYTES = SIDE * SIDE;

    static final int BYTES = HEIGHT_BYTES + SAMPLE_BYTES + Swatches.BYTES;

    private final byte[] texels = new byte[BYTES];
    private final Relief relief;

    CellImage(Neighbourhood ground) {
        relief = new Relief(ground);
        ByteBuffer out = ByteBuffer.wrap(texels).order(ByteOrder.nativeOrder());
        relief.writeTo(out);
        new Swatches(ground).writeTo(out);
    }

    Relief relief() {
        return relief;
    }

    /** The same for two images that would be drawn alike. */
    long fingerprint() {
        return Hashing.farmHashFingerprint64().hashBytes(texels).asLong() + Objects.hash(relief.base(), relief.range());
    }

    ByteBuffer heights() {
        return ByteBuffer.wrap(texels, 0, HEIGHT_BYTES);
    }

    ByteBuffer samples() {
        return ByteBuffer.wrap(texels, HEIGHT_BYTES, SAMPLE_BYTES);
    }

    ByteBuffer swatches() {
        return ByteBuffer.wrap(texels, HEIGHT_BYTES + SAMPLE_BYTES, Swatches.BYTES);
    }
}
