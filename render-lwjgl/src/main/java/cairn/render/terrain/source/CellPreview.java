package cairn.render.terrain.source;

import cairn.mapfile.GridEntry;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.CellKey;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.Heights;
import cairn.mapfile.grid.Tileset;
import cairn.mapfile.grid.ZoomGrid;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * A rough, level stand-in for a zoom cell that would take long to build. Its outline is exact, since that comes from the
 * index, and each of a few blocks is coloured after one of its grids.
 */
public final class CellPreview {
    /** A cell with no more grids than this is built about as fast as a preview could be shown. */
    private static final int MOST_GRIDS_TO_WAIT_FOR = 32;

    /** Blocks are the cells this many levels down, so a preview reads 64 grids at most. */
    private static final int BLOCK_DEPTH = 3;

    private static final int LEAST_BLOCK_LEVEL = 2;

    private final MapSnapshot map;
    private final CellKey cell;
    private final List<Tileset> palette = new ArrayList<>();
    private final int[] tiles = new int[Grid.TILES];
    private final BitSet unexplored = new BitSet();

    private CellPreview(MapSnapshot map, CellKey cell) {
        this.map = map;
        this.cell = cell;
        unexplored.set(0, Grid.TILES);
    }

    /** Empty if the cell itself can be had quickly. Reads the store. */
    public static Optional<ZoomGrid> of(MapSnapshot map, CellKey cell) {
        if (map.gridCount(cell) <= MOST_GRIDS_TO_WAIT_FOR || map.isCellReady(cell)) {
            return Optional.empty();
        }
        CellPreview preview = new CellPreview(map, cell);
        preview.paint(cell);
        return Optional.of(
                ZoomGrid.of(Grid.of(preview.palette, preview.tiles, Heights.flat(0), List.of()), preview.unexplored));
    }

    private void paint(CellKey part) {
        int grids = map.gridCount(part);
        if (grids == 0) {
            return;
        }
        if (part.level() > Math.max(LEAST_BLOCK_LEVEL, cell.level() - BLOCK_DEPTH)) {
            part.children().forEach(this::paint);
        } else if (grids == (long) part.size() * part.size()) {
            fill(part, addTilesetOf(map.grid(part.corner()).orElseThrow()));
        } else {
            List<GridEntry> entries = map.entries(part);
            int tile = addTilesetOf(map.grid(entries.get(0)).orElseThrow());
            entries.forEach(entry -> fill(CellKey.containing(entry.at(), 0), tile));
        }
    }

    private void fill(CellKey part, int tile) {
        int x = part.x() - cell.x();
        int y = part.y() - cell.y();
        int west = firstSample(x);
        int east = endSample(x, part.size());
        for (int row = firstSample(y); row < endSample(y, part.size()); row++) {
            Arrays.fill(tiles, row * Grid.SIDE + west, row * Grid.SIDE + east, tile);
            unexplored.clear(row * Grid.SIDE + west, row * Grid.SIDE + east);
        }
    }

    private int firstSample(int grid) {
        return (grid * Grid.SIDE) >> cell.level();
    }

    private int endSample(int firstGrid, int grids) {
        return Math.max(firstSample(firstGrid + grids - 1) + 1, firstSample(firstGrid + grids));
    }

    /** Adds the commonest on the grid's diagonal to the palette, and returns its position there. */
    private int addTilesetOf(Grid grid) {
        int[] counts = new int[grid.palette().size()];
        for (int i = 0; i < Grid.SIDE; i++) {
            counts[grid.paletteIndex(Grid.index(i, i))]++;
        }
        palette.add(grid.palette().get(Ints.indexOf(counts, Ints.max(counts))));
        return palette.size() - 1;
    }
}
