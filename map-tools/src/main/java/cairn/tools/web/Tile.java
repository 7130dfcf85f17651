package cairn.tools.web;

import cairn.mapfile.GridEntry;
import cairn.mapfile.Segment;
import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.palette.OverlayTag;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Four by four cells of one level, which the site holds as one picture of the ground and one for each overlay tag. */
record Tile(SegmentId segment, int level, int column, int row, boolean isTop) {
    static final String FOLDER = "tiles";
    static final String GROUND = "ground";
    private static final int CELLS = 4;
    static final int PIXELS = CELLS * Grid.SIDE;

    private static final Pattern PATH = Pattern.compile(FOLDER + "/\\d+/\\d+_-?\\d+_-?\\d+\\.[a-z]+\\.png");

    /**
     * From north to south through all levels at once, each tile soon after the last of those under it and its rim. Its
     * cells are then built from cells that are still at hand.
     */
    private static final Comparator<Tile> PAINTING_ORDER = Comparator.comparingLong(
                    (Tile tile) -> (tile.row + 2L) << tile.level)
            .thenComparingInt(Tile::level)
            .thenComparingInt(Tile::column);

    /** The tiles of every level that hold any of a segment's grids, in the order to paint them. */
    static List<Tile> covering(Segment segment, List<GridEntry> grids) {
        int top = topLevel(segment);
        Set<Tile> tiles = new TreeSet<>(PAINTING_ORDER);
        for (GridEntry grid : grids) {
            for (int level = 0; level <= top; level++) {
                int column = Math.floorDiv(grid.at().x() >> level, CELLS);
                int row = Math.floorDiv(grid.at().y() >> level, CELLS);
                if (!tiles.add(new Tile(segment.id(), level, column, row, level == top))) {
                    break; // Those above it are there too.
                }
            }
        }
        return List.copyOf(tiles);
    }

    /** The first level at which the segment is no larger than a tile. */
    static int topLevel(Segment segment) {
        int grids = Math.max(segment.bounds().width(), segment.bounds().height());
        int level = 0;
        while (CELLS << level < grids && level < CellKey.MAX_LEVEL) {
            level++;
        }
        return level;
    }

    static boolean isPath(String path) {
        return PATH.matcher(path).matches();
    }

    /** The names of all the layers that a tile can have. */
    static Stream<String> layers() {
        return Stream.concat(
                Stream.of(GROUND), Arrays.stream(OverlayTag.values()).map(OverlayTag::gameTag));
    }

    /** Unique within the segment. The page's script builds the same names and paths. */
    String name() {
        return level + "_" + column + "_" + row;
    }

    String path(String layer) {
        return FOLDER + "/" + segment + "/" + name() + "." + layer + ".png";
    }

    /** The tile's own cells and so many rings of those around them, row by row. */
    List<CellKey> cells(int rings) {
        List<CellKey> cells = new ArrayList<>();
        for (int y = row * CELLS - rings; y < (row + 1) * CELLS + rings; y++) {
            for (int x = column * CELLS - rings; x < (column + 1) * CELLS + rings; x++) {
                cells.add(new CellKey(segment, level, x << level, y << level));
            }
        }
        return cells;
    }
}
