package cairn.mapfile.grid;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A cell of any zoom level: 100 by 100 samples, and which of them lie on explored ground. Immutable.
 *
 * <p>The tileset and height of an unexplored sample are filler and mean nothing.
 */
public final class ZoomGrid {
    private final Grid grid;

    /** Without trailing zero bytes. */
    final byte[] unexplored;

    ZoomGrid(Grid grid, byte[] unexplored) {
        this.grid = grid;
        this.unexplored = unexplored;
    }

    /** A cell of level 0. */
    public static ZoomGrid of(Grid grid) {
        return new ZoomGrid(grid, new byte[0]);
    }

    /** A cell in which the samples set in {@code unexplored} count as never seen. */
    public static ZoomGrid of(Grid grid, BitSet unexplored) {
        checkArgument(unexplored.length() <= Grid.TILES, "the mask leaves the grid");
        return new ZoomGrid(grid, unexplored.toByteArray());
    }

    /**
     * The cell one level above four others, of which at least one is present.
     *
     * <p>Each sample stands for two by two below it, and takes the commonest tileset, the least height, and the
     * overlays that cover at least half. Unexplored samples take no part.
     *
     * @param children north-west, north-east, south-west, south-east
     */
    public static ZoomGrid above(List<Optional<ZoomGrid>> children) {
        checkArgument(
                children.size() == 4 && children.stream().anyMatch(Optional::isPresent),
                "needs four children, one present");
        return ZoomBuilder.build(children);
    }

    public Grid grid() {
        return grid;
    }

    public boolean isExplored(int index) {
        return !Masks.isSet(unexplored, index);
    }

    /** A copy of the samples that are not explored. */
    public BitSet unexplored() {
        return BitSet.valueOf(unexplored);
    }

    public boolean isFullyExplored() {
        return unexplored.length == 0;
    }

    /** Roughly the heap that this cell takes. */
    public int sizeInBytes() {
        return grid.sizeInBytes() + unexplored.length;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ZoomGrid that && Arrays.equals(unexplored, that.unexplored) && grid.equals(that.grid);
    }

    @Override
    public int hashCode() {
        return 31 * grid.hashCode() + Arrays.hashCode(unexplored);
    }

    @Override
    public String toString() {
        return grid + ", " + BitSet.valueOf(unexplored).cardinality() + " unexplored";
    }
}
