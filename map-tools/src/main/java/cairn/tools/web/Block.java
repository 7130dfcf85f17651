package cairn.tools.web;

import cairn.mapfile.Segment;
import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.GridBounds;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Four by four tiles of one level, which share an {@linkplain Index index file}. A segment's blocks form a quadtree, and
 * each index holds the versions of its children's. So the page loads only the indexes above what it shows, and an update
 * rewrites only those above what changed.
 */
record Block(Segment segment, int level, int column, int row) {
    static final int TILES = 4;
    static final int CELLS = TILES * Tile.CELLS;

    /**
     * A block's file, which both the page and the next run read.
     *
     * @param signature of the ground that the block and all under it were painted from
     * @param children the version of each child's index, by its name
     * @param layers those of any tile in or under the block
     * @param pictures how many files the tiles in and under the block have
     * @param grids at level 0, the version of the list of its grids' ids
     */
    record Index(
            String signature,
            Map<String, TileEntry> tiles,
            Map<String, String> children,
            SortedSet<String> layers,
            int pictures,
            @Nullable String grids) {
        /** False for a file that was edited so that a part is missing. */
        boolean isWhole() {
            return Stream.of(signature, tiles, children, layers).allMatch(Objects::nonNull);
        }
    }

    /** What a tile was painted from, and the version of each layer's picture. */
    record TileEntry(String signature, Map<String, String> layers) {}

    /** Those of the top level that lie within the segment's bounds. */
    static List<Block> roots(Segment segment) {
        int level = Tile.topLevel(segment);
        GridBounds bounds = segment.bounds();
        List<Block> roots = new ArrayList<>();
        for (int row = indexOf(bounds.minY(), level); row <= indexOf(bounds.maxY(), level); row++) {
            for (int column = indexOf(bounds.minX(), level); column <= indexOf(bounds.maxX(), level); column++) {
                roots.add(new Block(segment, level, column, row));
            }
        }
        return roots;
    }

    private static int indexOf(int grid, int level) {
        return Math.floorDiv(grid >> level, CELLS);
    }

    List<Block> children() {
        List<Block> children = new ArrayList<>();
        for (int i = 0; i < 4 && level > 0; i++) {
            children.add(new Block(segment, level - 1, 2 * column + i % 2, 2 * row + i / 2));
        }
        return children;
    }

    List<Tile> tiles() {
        List<Tile> tiles = new ArrayList<>();
        for (int i = 0; i < TILES * TILES; i++) {
            tiles.add(new Tile(segment, level, column * TILES + i % TILES, row * TILES + i / TILES));
        }
        return tiles;
    }

    /** For a block of level 0, the cell over the same ground. */
    CellKey cell() {
        return new CellKey(segment.id(), Integer.numberOfTrailingZeros(CELLS), column * CELLS, row * CELLS);
    }

    String name() {
        return level + "_" + column + "_" + row;
    }

    String indexPath() {
        return indexPath(segment.id().value(), name());
    }

    static String indexPath(long segment, String name) {
        return SiteFolder.TILES + "/" + segment + "/" + name + ".block.js";
    }

    String gridsPath() {
        return SiteFolder.TILES + "/" + segment.id() + "/" + name() + ".grids.js";
    }
}
