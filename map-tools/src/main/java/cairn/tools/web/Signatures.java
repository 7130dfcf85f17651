package cairn.tools.web;

import cairn.mapfile.Segment;
import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.GridBounds;
import cairn.mapfile.share.SharedView;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * Tells from the map's index alone whether a tile or a block would come out as it did before. A signature covers the ring
 * of cells around the square too, since shading and borders look across its edges. It is empty where there is no ground.
 */
final class Signatures {
    private final SharedView view;
    private final long style;

    Signatures(SharedView view, long style) {
        this.view = view;
        this.style = style;
    }

    Optional<String> of(Tile tile) {
        return ofSquare(tile.segment(), tile.level(), tile.column() * Tile.CELLS, tile.row() * Tile.CELLS, Tile.CELLS);
    }

    Optional<String> of(Block block) {
        return ofSquare(
                block.segment(), block.level(), block.column() * Block.CELLS, block.row() * Block.CELLS, Block.CELLS);
    }

    /** The corner and the side count cells of that level. */
    private Optional<String> ofSquare(Segment segment, int level, int left, int top, int side) {
        Hasher hasher = Hashing.murmur3_128().newHasher().putLong(style);
        // One cell covers the whole square, unless its level would be above the highest.
        int up = Math.min(Integer.numberOfTrailingZeros(side), CellKey.MAX_LEVEL - level);
        boolean hasGround = false;
        for (int y = top >> up; y < (top + side) >> up; y++) {
            for (int x = left >> up; x < (left + side) >> up; x++) {
                hasGround |= add(hasher, segment, level + up, x, y);
            }
        }
        if (!hasGround) {
            return Optional.empty();
        }
        for (int i = 0; i <= side; i++) {
            add(hasher, segment, level, left - 1 + i, top - 1);
            add(hasher, segment, level, left + side, top - 1 + i);
            add(hasher, segment, level, left + i, top + side);
            add(hasher, segment, level, left - 1, top + i);
        }
        return Optional.of(Long.toUnsignedString(hasher.hash().asLong(), Character.MAX_RADIX));
    }

    /** Returns whether the cell has ground. */
    @CanIgnoreReturnValue
    private boolean add(Hasher hasher, Segment segment, int level, int column, int row) {
        GridBounds bounds = segment.bounds();
        boolean inBounds = column >= bounds.minX() >> level
                && column <= bounds.maxX() >> level
                && row >= bounds.minY() >> level
                && row <= bounds.maxY() >> level;
        OptionalLong fingerprint = inBounds
                ? view.fingerprint(new CellKey(segment.id(), level, column << level, row << level))
                : OptionalLong.empty();
        fingerprint.ifPresent(hasher::putLong);
        return fingerprint.isPresent();
    }
}
