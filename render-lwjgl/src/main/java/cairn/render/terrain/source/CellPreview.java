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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A rough, level stand-in for a zoom cell that would take long to build. Its outline is exact, since that comes from the
 * index, and each of a few blocks is coloured after one of its grids.
 */
public final class CellPreview {
    /** A cell with no more grids than this is built about as fast as a preview could be shown. */
    private static final int MOST_GRIDS_TO_WAIT_FOR = 32;

    private static final int BLOCKS_ACROSS = 16;
    private static final int LEAST_BLOCK_SIDE = 4;

    private CellPreview() {}

    /** Empty if the cell itself can be had quickly. Reads the store. */
    public static Optional<ZoomGrid> of(MapSnapshot map, CellKey cell) {
        if (map.gridCount(cell) <= MOST_GRIDS_TO_WAIT_FOR || map.isCellReady(cell)) {
            return Optional.empty();
        }

        int blockSide = Math.max(LEAST_BLOCK_SIDE, cell.size() / BLOCKS_ACROSS);
        Map<Integer, Integer> tileOfBlock = new HashMap<>();
        List<Tileset> palette = new ArrayList<>();
        int[] tiles = new int[Grid.TILES];
        BitSet unexplored = new BitSet();
        unexplored.set(0, Grid.TILES);
        for (GridEntry entry : map.entries(cell)) {
            int x = entry.at().x() - cell.x();
            int y = entry.at().y() - cell.y();
            int tile = tileOfBlock.computeIfAbsent(x / blockSide + y / blockSide * BLOCKS_ACROSS, block -> {
                palette.add(commonestTileset(map.grid(entry).orElseThrow()));
                return palette.size() - 1;
            });
            int west = firstSample(x, cell);
            int east = endSample(x, cell);
            for (int row = firstSample(y, cell); row < endSample(y, cell); row++) {
                Arrays.fill(tiles, row * Grid.SIDE + west, row * Grid.SIDE + east, tile);
                unexplored.clear(row * Grid.SIDE + west, row * Grid.SIDE + east);
            }
        }
        return Optional.of(ZoomGrid.of(Grid.of(palette, tiles, Heights.flat(0), List.of()), unexplored));
    }

    private static int firstSample(int grid, CellKey cell) {
        return (grid * Grid.SIDE) >> cell.level();
    }

    private static int endSample(int grid, CellKey cell) {
        return Math.max(firstSample(grid, cell) + 1, firstSample(grid + 1, cell));
    }

    /** Judged by the tiles on the diagonal. */
    private static Tileset commonestTileset(Grid grid) {
        int[] counts = new int[grid.palette().size()];
        for (int i = 0; i < Grid.SIDE; i++) {
            counts[grid.paletteIndex(Grid.index(i, i))]++;
        }
        return grid.palette().get(Ints.indexOf(counts, Ints.max(counts)));
    }
}
