package cairn.render.terrain.bake;

import cairn.mapfile.coord.Tiles;
import cairn.mapfile.grid.Grid;
import cairn.render.terrain.geometry.PatchMesh;
import cairn.render.terrain.geometry.Quad;
import com.google.common.primitives.Floats;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A cell's heights, exactly as the GPU has them, and what culling and picking need to know of them. Immutable.
 *
 * <p>Heights are 16-bit counts of a step that is a power of two. Coordinates are in samples, and heights in tiles.
 */
public final class CellHeights {
    /**
     * What is known of a part of a cell.
     *
     * @param errorAt2 about how far off the surface is when it is drawn from every second sample
     * @param errorAt4 likewise, from every fourth
     */
    public record Bounds(double low, double high, double errorAt2, double errorAt4) {
        Bounds union(Bounds other) {
            return new Bounds(
                    Math.min(low, other.low), Math.max(high, other.high),
                    Math.max(errorAt2, other.errorAt2), Math.max(errorAt4, other.errorAt4));
        }
    }

    private static final int MOST_STEPS = 0xffff;
    private static final int BLOCKS = Grid.SIDE / PatchMesh.QUADS;
    private static final int HALF = Grid.SIDE / 2;
    private static final float FINEST_STEP = 1f / 256;

    /** The game's heights are mostly whole units, which light would show as terraces. None is moved by more than this. */
    private static final float SOFTENING = 0.5f;

    /** The height of the walls of caves and rooms, in world units. */
    private static final float WALL_HEIGHT = 18;

    private final char[] steps = new char[CellImage.SIDE * CellImage.SIDE];
    private final BitSet explored = new BitSet(Grid.TILES);
    private final @Nullable Bounds[] blocks = new Bounds[BLOCKS * BLOCKS];
    private final @Nullable Bounds[] quarters = new Bounds[4];
    private final double base;
    private final double step;
    private final double roughness;
    private final @Nullable Bounds whole;

    CellHeights(CellSamples ground, RockFaces faces) {
        float[] heights = softened(extended(ground));
        for (int i = CellSamples.SIDE + 1; i < heights.length; i++) {
            heights[i] += faces.isRaised(i) ? WALL_HEIGHT : 0;
        }
        float lowest = Floats.min(heights);
        float range = Floats.max(heights) - lowest;
        float unit = Math.max(FINEST_STEP, Math.scalb(1f, Math.getExponent(range / (MOST_STEPS - 2)) + 1));
        double floor = Math.floor(lowest / unit);
        for (int i = 0; i < steps.length; i++) {
            int at = CellSamples.index(i % CellImage.SIDE - CellImage.MARGIN, i / CellImage.SIDE - CellImage.MARGIN);
            steps[i] = (char) Math.rint(heights[at] / unit - floor);
        }
        step = (double) unit / Tiles.WORLD_UNITS;
        base = floor * step;
        explored.set(0, Grid.TILES);
        for (int i = 0; i < Grid.TILES; i++) {
            if (ground.tiles[CellSamples.index(i % Grid.SIDE, i / Grid.SIDE)] == CellSamples.UNEXPLORED) {
                explored.clear(i);
            }
        }
        roughness = step * largestRise();
        Arrays.setAll(blocks, i -> measure(i % BLOCKS * PatchMesh.QUADS, i / BLOCKS * PatchMesh.QUADS));
        Arrays.setAll(quarters, i -> union(i % 2 * HALF, i / 2 * HALF, HALF));
        whole = union(0, 0, Grid.SIDE);
    }

    /** The height that a texel of 0 stands for. */
    public double base() {
        return base;
    }

    /** How much higher the largest texel stands for. */
    public double range() {
        return step * MOST_STEPS;
    }

    /** The most that the ground rises across a quad of the coarsest mesh, here or in the margin. */
    public double roughness() {
        return roughness;
    }

    void writeTo(ByteBuffer out) {
        out.asCharBuffer().put(steps);
        out.position(out.position() + steps.length * Character.BYTES);
    }

    public boolean isExplored(double x, double y) {
        return explored.get(Grid.index(within(x), within(y)));
    }

    public double heightAt(double x, double y) {
        int west = within(x);
        int north = within(y);
        int i = indexOf(west, north);
        Quad quad = new Quad(steps[i], steps[i + 1], steps[i + CellImage.SIDE], steps[i + CellImage.SIDE + 1]);
        return base + step * quad.heightAt(x - west, y - north);
    }

    /** The bounds of the explored ground in a square of the quadtree, or null if there is none. It may take in some ground beside it. */
    @Nullable
    public Bounds bounds(double x, double y, double side) {
        if (side == HALF) {
            return quarters[(x < HALF ? 0 : 1) + (y < HALF ? 0 : 2)];
        }
        return side == Grid.SIDE ? whole : union(x, y, side);
    }

    private @Nullable Bounds union(double x, double y, double side) {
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

    private int largestRise() {
        int largest = 0;
        for (int y = -CellImage.MARGIN; y < Grid.SIDE - CellImage.MARGIN; y++) {
            for (int i = indexOf(-CellImage.MARGIN, y); i < indexOf(Grid.SIDE - CellImage.MARGIN, y); i++) {
                int east = Math.abs(steps[i + BLOCKS] - steps[i]);
                largest = Math.max(largest, Math.max(east, Math.abs(steps[i + BLOCKS * CellImage.SIDE] - steps[i])));
            }
        }
        return largest;
    }

    private static int indexOf(int x, int y) {
        return x + CellImage.MARGIN + CellImage.SIDE * (y + CellImage.MARGIN);
    }

    /** Twice the distance of a sample from the line between two others, which lie that many places to each side. */
    private int bend(int index, int apart) {
        return Math.abs(steps[index - apart] + steps[index + apart] - 2 * steps[index]);
    }

    private @Nullable Bounds measure(int west, int north) {
        if (IntStream.range(north, north + PatchMesh.QUADS)
                .allMatch(y -> explored.get(Grid.index(west, y), Grid.index(west, y) + PatchMesh.QUADS)
                        .isEmpty())) {
            return null;
        }
        int low = MOST_STEPS;
        int high = 0;
        int bendAt2 = 0;
        int bendAt4 = 0;
        for (int y = north; y <= north + PatchMesh.QUADS; y++) {
            for (int i = indexOf(west, y); i <= indexOf(west + PatchMesh.QUADS, y); i++) {
                low = Math.min(low, steps[i]);
                high = Math.max(high, steps[i]);
            }
        }
        for (int y = north; y < north + PatchMesh.QUADS; y++) {
            for (int i = indexOf(west, y); i < indexOf(west + PatchMesh.QUADS, y); i++) {
                bendAt2 = Math.max(bendAt2, Math.max(bend(i, 1), bend(i, CellImage.SIDE)));
                bendAt4 = Math.max(bendAt4, Math.max(bend(i, 2), bend(i, 2 * CellImage.SIDE)));
            }
        }
        return new Bounds(
                base + low * step, base + high * step, bendAt2 * step / 2, (bendAt2 / 2.0 + bendAt4) * step / 2);
    }

    /** Unexplored samples take the height of the nearest explored one, so that the ground's edge does not droop. */
    private static float[] extended(CellSamples ground) {
        int side = CellSamples.SIDE;
        float[] heights = ground.heights.clone();
        int[] distances = new int[heights.length];
        Arrays.setAll(distances, i -> ground.tiles[i] == CellSamples.UNEXPLORED ? 2 * side : 0);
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

    private static float[] softened(float[] heights) {
        float[] soft = blurred(blurred(heights, 1), CellSamples.SIDE);
        for (int i = 0; i < soft.length; i++) {
            soft[i] = Math.max(heights[i] - SOFTENING, Math.min(heights[i] + SOFTENING, soft[i]));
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
