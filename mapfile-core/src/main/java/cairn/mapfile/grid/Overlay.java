package cairn.mapfile.grid;

import static com.google.common.base.Preconditions.checkArgument;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** A claim, village or province: the tiles of one grid that it covers. Immutable. */
public final class Overlay {
    /** The length of {@link #maskData}. */
    public static final int MASK_BYTES = Grid.TILES / Byte.SIZE;

    private final ResourceRef ref;
    final byte[] mask;

    Overlay(ResourceRef ref, byte[] mask) {
        checkArgument(!ref.name().isEmpty(), "an overlay needs a name");
        this.ref = ref;
        this.mask = mask;
    }

    /** Covers the tiles whose {@linkplain Grid#index index} is set. */
    public static Overlay of(ResourceRef ref, BitSet tiles) {
        checkArgument(tiles.length() <= Grid.TILES, "the overlay leaves the grid");
        return new Overlay(ref, Arrays.copyOf(tiles.toByteArray(), MASK_BYTES));
    }

    /** Copies the tiles from the layout of {@link #maskData}. */
    public static Overlay of(ResourceRef ref, ByteBuffer maskData) {
        return new Overlay(ref, Samples.copy(maskData, MASK_BYTES));
    }

    public ResourceRef ref() {
        return ref;
    }

    public String name() {
        return ref.name();
    }

    public boolean covers(int index) {
        return Masks.isSet(mask, index);
    }

    /** A read-only view with a bit for each tile, the lowest bit first. */
    public ByteBuffer maskData() {
        return Samples.view(mask);
    }

    /** A copy of the covered tiles. */
    public BitSet tiles() {
        return BitSet.valueOf(mask);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Overlay that && ref.equals(that.ref) && Arrays.equals(mask, that.mask);
    }

    @Override
    public int hashCode() {
        return 31 * ref.hashCode() + Arrays.hashCode(mask);
    }

    @Override
    public String toString() {
        return name() + " on " + tiles().cardinality() + " tiles";
    }
}
