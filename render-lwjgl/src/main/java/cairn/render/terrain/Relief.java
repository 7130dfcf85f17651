package cairn.render.terrain;

import cairn.mapfile.coord.Tiles;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.palette.GroundKind;
import com.google.common.primitives.Floats;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A cell's heights, exactly as the GPU has them, and what culling and picking need to know of them. Immutable.
 *
 * <p>Heights are 16-bit counts of a step that is a power of two. Coordinates are in samples, and heights in tiles.
 */
final class Relief {
    /**
     * What is known of a part of a cell.
     *
     * @param errorAt2 how far off the surface is when it is drawn from every second sample
     * @param errorAt4 likewise, from every fourth
     */
    record Bounds(double low, double high, double errorAt2, double errorAt4) {
        Bounds union(Bounds other) {
            return new Bounds(
                    Math.min(low, other.low), Math.max(high, other.high),
                    Math.max(errorAt2, other.errorAt2), Math.max(errorAt4, other.errorAt4));
        }
    }

    private static final int MOST_STEPS = 0xffff;
    private static final int BLOCKS = Grid.SIDE / PatchMesh.QUADS;
    private static final float FINEST_STEP = 1f / 256;

    /** The game's heights are mostly whole units, which light would show as terraces. None is moved by more than this. */
    private static final float SOFTENING = 0.5f;

    /** Of a cave, in world units. */
    static final float WALL_HEIGHT = 18;

    private final char[] steps = new char[CellImage.SIDE * CellImage.SIDE];
    private final BitSet explored = new BitSet(Grid.TILES);
    private final @Nullable Bounds[] blocks = new Bounds[BLOCKS * BLOCKS];
    private final double base;
    private final double step;
    private final double roughness;

    Relief(Neighbourhood ground) {
        float[] heights = softened(extended(ground));
        raiseWalls(ground, heights);
        float lowest = Floats.min(heights);
        float range = Floats.max(heights) - lowest;
        float unit = Math.max(FINEST_STEP, Math.scalb(1f, Math.getExponent(range / (MOST_STEPS - 2)) + 1));
        double floor = Math.floor(lowest / unit);
        for (int i = 0; i < steps.length; i++) {
            int at = Neighbourhood.index(i % CellImage.SIDE - CellImage.MARGIN, i / CellImage.SIDE - CellImage.MARGIN);
            steps[i] = (char) Math.rint(heights[at] / unit - floor);
        }
        step = (double) unit / Tiles.WORLD_UNITS;
        base = floor * step;
        for (int i = 0; i < Grid.TILES; i++) {
            explored.set(
                    i, ground.tiles[Neighbourhood.index(i % Grid.SIDE, i / Grid.SIDE)] != Neighbourhood.UNEXPLORED);
        }
        roughness = step * Math.max(largestRise(1), largestRise(CellImage.SIDE));
        Arrays.setAll(blocks, i -> measure(i % BLOCKS * PatchMesh.QUADS, i / BLOCKS * PatchMesh.QUADS));
    }

    /** The height that a texel of 0 stands for. */
    double base() {
        return base;
    }

    /** How much higher the largest texel stands for. */
    double range() {
        return step * MOST_STEPS;
    }

    /** The most that the ground rises across a quad of the coarsest mesh, here or in the margin. */
    double roughness() {
        return roughness;
    }

    void writeTo(ByteBuffer out) {
        out.asCharBuffer().put(steps);
        out.position(out.position() + steps.length * Character.BYTES);
    }

    boolean isExplored(double x, double y) {
        return explored.get(Grid.index(within(x), within(y)));
    }

    double heightAt(double x, double y) {
        int west = within(x);
        int north = within(y);
        return base + step * interpolate(west, north, 1, x - west, y - north);
    }

    /** Of the explored ground in a square of samples, or null if there is none. It may take in some ground beside it. */
    @Nullable
    Bounds bounds(double x, double y, double side) {
        Bounds all = null;
        for (int row = (int) (y / PatchMesh.QUADS); row * PatchMesh.QUADS < y + side; row++) {
            for (int column = (int) (x / PatchMesh.QUADS); column * PatchMesh.QUADS < x + side; column++) {
                Bounds block = blocks[column + BLOCKS * row];
                if (block != null) {
                    all = all == null ? block : all.union(block);
                }
            }
        }
        return all;
    }

    private static int within(double coordinate) {
        return Math.max(0, Math.min(Grid.SIDE - 1, (int) coordinate));
    }

    private int largestRise(int stride) {
        int largest = 0;
        for (int line = 0; line < CellImage.SIDE; line++) {
            int first = line * (stride == 1 ? CellImage.SIDE : 1);
            for (int i = BLOCKS; i < CellImage.SIDE; i++) {
                largest = Math.max(largest, Math.abs(steps[first + i * stride] - steps[first + (i - BLOCKS) * stride]));
            }
        }
        return largest;
    }

    private int stepsAt(int x, int y) {
        return steps[x + CellImage.MARGIN + CellImage.SIDE * (y + CellImage.MARGIN)];
    }

    private double interpolate(int west, int north, int stride, double across, double down) {
        return new Quad(
                        stepsAt(west, north),
                        stepsAt(west + stride, north),
                        stepsAt(west, north + stride),
                        stepsAt(west + stride, north + stride))
                .heightAt(across, down);
    }

    private double errorAt(int x, int y, int stride) {
        int west = within(x) & -stride;
        int north = within(y) & -stride;
        return Math.abs(stepsAt(x, y)
                - interpolate(west, north, stride, (x - west) / (double) stride, (y - north) / (double) stride));
    }

    private @Nullable Bounds measure(int west, int north) {
        int low = MOST_STEPS;
        int high = 0;
        double errorAt2 = 0;
        double errorAt4 = 0;
        boolean anyExplored = false;
        for (int y = north; y <= north + PatchMesh.QUADS; y++) {
            for (int x = west; x <= west + PatchMesh.QUADS; x++) {
                low = Math.min(low, stepsAt(x, y));
                high = Math.max(high, stepsAt(x, y));
                errorAt2 = Math.max(errorAt2, errorAt(x, y, 2));
                errorAt4 = Math.max(errorAt4, errorAt(x, y, 4));
                anyExplored =
                        anyExplored || (x < west + PatchMesh.QUADS && y < north + PatchMesh.QUADS && isExplored(x, y));
            }
        }
        return anyExplored ? new Bounds(base + low * step, base + high * step, errorAt2 * step, errorAt4 * step) : null;
    }

    /** Unexplored samples take the height of the nearest explored one, so that the ground's edge does not droop. */
    private static float[] extended(Neighbourhood ground) {
        int side = Neighbourhood.SIDE;
        float[] heights = ground.heights.clone();
        int[] distances = new int[heights.length];
        Arrays.setAll(distances, i -> ground.tiles[i] == Neighbourhood.UNEXPLORED ? 2 * side : 0);
        for (int way : new int[] {1, -1}) {
            for (int i = way > 0 ? 0 : heights.length - 1; i >= 0 && i < heights.length; i += way) {
                if (distances[i] > 0) {
                    borrow(heights, distances, i, (i - way + side) / side == (i + side) / side ? i - way : i);
                    borrow(heights, distances, i, i - way * side);
                }
            }
        }
        return heights;
    }

    private static void borrow(float[] heights, int[] distances, int to, int from) {
        if (from >= 0 && from < heights.length && distances[from] + 1 < distances[to]) {
            distances[to] = distances[from] + 1;
            heights[to] = heights[from];
        }
    }

    /** A cave is level in the map, walls and all. Only corners inside the rock are raised, so the floor stays as it is. */
    private static void raiseWalls(Neighbourhood ground, float[] heights) {
        boolean[] wall = ground.tilesWhere(
                kind -> kind == GroundKind.CAVE_WALL || kind == GroundKind.ROCK || kind == GroundKind.ORE);
        int[] tiles = ground.tiles;
        for (int i = Neighbourhood.SIDE + 1; i < heights.length; i++) {
            int north = i - Neighbourhood.SIDE;
            if (wall[tiles[i]] && wall[tiles[i - 1]] && wall[tiles[north]] && wall[tiles[north - 1]]) {
                heights[i] += WALL_HEIGHT;
            }
        }
    }

    private static float[] softened(float[] heights) {
        float[] soft = blurred(blurred(heights, 1), Neighbourhood.SIDE);
        for (int i = 0; i < soft.length; i++) {
            soft[i] = Floats.constrainToRange(soft[i], heights[i] - SOFTENING, heights[i] + SOFTENING);
        }
        return soft;
    }

    private static float[] blurred(float[] heights, int stride) {
        float[] blurred = heights.clone();
        for (int i = 2 * stride; i < heights.length - 2 * stride; i++) {
            float near = heights[i - stride] + heights[i + stride];
            blurred[i] = (2 * (heights[i] + near) + heights[i - 2 * stride] + heights[i + 2 * stride]) / 8;
        }
        return blurred;
    }
}
