package cairn.mapfile.route;

import static cairn.mapfile.route.Region.BLOCK;

import cairn.mapfile.grid.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** A grid as it is prepared for routes: the regions of its blocks, numbered row by row. Immutable. */
final class GridRegions {
    static final int BLOCKS_A_SIDE = Grid.SIDE / BLOCK;
    static final GridRegions ALL_OPEN = new GridRegions(block -> List.of(Region.WHOLE_BLOCK));
    static final GridRegions ALL_BLOCKED = new GridRegions(block -> List.of());
    static final int NONE = -1;

    private static final int OWN_BYTES = 400;
    private static final int REGION_BYTES = 128;

    private final Region[] regions;

    /** The number of each block's first region, and at the end the count of all. */
    private final int[] firsts = new int[BLOCKS_A_SIDE * BLOCKS_A_SIDE + 1];

    private GridRegions(IntFunction<List<Region>> regionsOfBlock) {
        List<Region> all = new ArrayList<>();
        for (int block = 0; block < firsts.length - 1; block++) {
            all.addAll(regionsOfBlock.apply(block));
            firsts[block + 1] = all.size();
        }
        regions = all.toArray(new Region[0]);
    }

    static GridRegions of(Passability grid) {
        int[] open = new int[BLOCK];
        return new GridRegions(block -> {
            for (int y = 0; y < BLOCK; y++) {
                open[y] = grid.openBits(block % BLOCKS_A_SIDE * BLOCK, block / BLOCKS_A_SIDE * BLOCK + y, BLOCK);
            }
            return Region.split(open);
        });
    }

    /** The block that holds a tile of the grid. */
    static int blockAt(int x, int y) {
        return x / BLOCK + y / BLOCK * BLOCKS_A_SIDE;
    }

    int count() {
        return regions.length;
    }

    Region get(int number) {
        return regions[number];
    }

    /** The number of a block's first region. Its last is the one before the next block's first. */
    int firstIn(int block) {
        return firsts[block];
    }

    /** The number of the region that holds a tile, or {@link #NONE} if the tile is blocked. */
    int numberAt(int x, int y) {
        int block = blockAt(x, y);
        for (int number = firsts[block]; number < firsts[block + 1]; number++) {
            if (regions[number].contains(x % BLOCK, y % BLOCK)) {
                return number;
            }
        }
        return NONE;
    }

    int sizeInBytes() {
        int bytes = OWN_BYTES;
        for (Region region : regions) {
            bytes += region.equals(Region.WHOLE_BLOCK) ? 0 : REGION_BYTES;
        }
        return bytes;
    }
}
