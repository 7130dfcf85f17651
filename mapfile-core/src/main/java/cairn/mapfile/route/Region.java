package cairn.mapfile.route;

import cairn.mapfile.internal.entrance.OpenDistances.Metric;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Open tiles that are connected within one block of 20 by 20. Long routes are searched region by region, which is about
 * 400 times less work than tile by tile. Immutable, with coordinates that count from the block's corner.
 */
final class Region {
    /** Tiles along a block's side. It divides a grid's side, and a row fits an int. */
    static final int BLOCK = 20;

    private static final int WHOLE_ROW = (1 << BLOCK) - 1;
    static final Region WHOLE_BLOCK = wholeBlock();

    /** A bit for each tile, the westernmost lowest. */
    private final int[] rows;

    private final int westEdge;
    private final int eastEdge;

    /** The tile that stands for the region in distances: the nearest to its centre of mass. */
    final int centreX;

    final int centreY;

    private Region(int[] rows) {
        this.rows = rows;
        int west = 0;
        int east = 0;
        for (int y = 0; y < BLOCK; y++) {
            west |= (rows[y] & 1) << y;
            east |= (rows[y] >> (BLOCK - 1)) << y;
        }
        westEdge = west;
        eastEdge = east;
        int centre = centre();
        centreX = centre % BLOCK;
        centreY = centre / BLOCK;
    }

    private static Region wholeBlock() {
        int[] rows = new int[BLOCK];
        Arrays.fill(rows, WHOLE_ROW);
        return new Region(rows);
    }

    /** Splits a block's open tiles into regions, and leaves the argument empty. */
    static List<Region> split(int[] open) {
        if (Arrays.equals(open, WHOLE_BLOCK.rows)) {
            return List.of(WHOLE_BLOCK);
        }
        List<Region> regions = new ArrayList<>();
        for (int y = 0; y < BLOCK; y++) {
            while (open[y] != 0) {
                int[] rows = new int[BLOCK];
                fill(open, rows, y, open[y] & -open[y]);
                regions.add(new Region(rows));
            }
        }
        return regions;
    }

    /** A flood fill by rows: moves the tiles that are connected to the seeds from {@code open} to {@code filled}. */
    private static void fill(int[] open, int[] filled, int y, int seeds) {
        if (y < 0 || y >= BLOCK || (open[y] & seeds) == 0) {
            return;
        }
        int reached = 0;
        for (int wider = seeds & open[y]; wider != reached; wider = (wider | wider << 1 | wider >> 1) & open[y]) {
            reached = wider;
        }
        open[y] &= ~reached;
        filled[y] |= reached;
        fill(open, filled, y + 1, reached);
        fill(open, filled, y - 1, reached);
    }

    boolean contains(int x, int y) {
        return (rows[y] >> x & 1) != 0;
    }

    /** Whether one can step into a region of the block that lies one over in exactly one of x and y. */
    boolean touches(Region other, int dx, int dy) {
        return (edge(dx, dy) & other.edge(-dx, -dy)) != 0;
    }

    boolean reachesEdge(int dx, int dy) {
        return edge(dx, dy) != 0;
    }

    private int edge(int dx, int dy) {
        if (dx != 0) {
            return dx < 0 ? westEdge : eastEdge;
        }
        return rows[dy < 0 ? 0 : BLOCK - 1];
    }

    private int centre() {
        int tiles = 0;
        int sumX = 0;
        int sumY = 0;
        for (int y = 0; y < BLOCK; y++) {
            tiles += Integer.bitCount(rows[y]);
            sumY += y * Integer.bitCount(rows[y]);
            for (int rest = rows[y]; rest != 0; rest &= rest - 1) {
                sumX += Integer.numberOfTrailingZeros(rest);
            }
        }
        return tileNearest(sumX / tiles, sumY / tiles);
    }

    private int tileNearest(int x, int y) {
        if (contains(x, y)) {
            return x + y * BLOCK;
        }
        int nearest = 0;
        float least = Float.POSITIVE_INFINITY;
        for (int tile = 0; tile < BLOCK * BLOCK; tile++) {
            float distance = (float) Metric.OCTILE.of(tile % BLOCK - x, tile / BLOCK - y);
            if (distance < least && contains(tile % BLOCK, tile / BLOCK)) {
                least = distance;
                nearest = tile;
            }
        }
        return nearest;
    }
}
