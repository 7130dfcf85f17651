package cairn.tools.web;

import cairn.mapfile.Segment;
import cairn.mapfile.coord.CellKey;
import cairn.mapfile.grid.Grid;
import java.util.List;

/** Four by four cells of one level, which the site holds as one picture of the ground and one for each overlay tag. */
record Tile(Segment segment, int level, int column, int row) {
    static final String GROUND = "ground";
    static final int CELLS = 4;
    static final int PIXELS = CELLS * Grid.SIDE;

    /** The first level at which the segment is no larger than a tile. */
    static int topLevel(Segment segment) {
        int grids = Math.max(segment.bounds().width(), segment.bounds().height());
        int level = 0;
        while (CELLS << level < grids && level < CellKey.MAX_LEVEL) {
            level++;
        }
        return level;
    }

    /** Unique within the segment. The page's script builds the same names and paths. */
    String name() {
        return level + "_" + column + "_" + row;
    }

    String path(String layer) {
        return SiteFolder.TILES + "/" + segment.id() + "/" + name() + "." + layer + ".png";
    }

    /** The north-west cell. */
    CellKey corner() {
        return new CellKey(segment.id(), level, (column * CELLS) << level, (row * CELLS) << level);
    }

    /** The cells of the next level over the same ground. */
    List<CellKey> cellsAbove() {
        return corner().parent().parent().children();
    }
}
