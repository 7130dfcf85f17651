package cairn.mapfile.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Shrinks four cells into the quarters of the one above them. */
final class ZoomBuilder {
    private static final int HALF = Grid.SIDE / 2;

    /** A block's samples, as offsets from its first, in the order that breaks a tied vote. */
    private static final int[] BLOCK = {0, 1, Grid.SIDE, Grid.SIDE + 1};

    private final PaletteBuilder palette = new PaletteBuilder();
    private final Map<String, Integer> highestVersions = new HashMap<>();
    private final int[] tiles = new int[Grid.TILES];
    private final float[] heights = new float[Grid.TILES];
    private final BitSet unexplored = new BitSet(Grid.TILES);
    private final Map<String, Overlay> overlays = new LinkedHashMap<>();

    private ZoomBuilder() {}

    static ZoomGrid build(List<Optional<ZoomGrid>> children) {
        ZoomBuilder builder = new ZoomBuilder();
        for (int quarter = 0; quarter < children.size(); quarter++) {
            int corner = Grid.index(quarter % 2 * HALF, quarter / 2 * HALF);
            children.get(quarter)
                    .ifPresentOrElse(child -> builder.shrink(child, corner), () -> builder.leaveOut(corner));
        }
        return builder.finish();
    }

    private void leaveOut(int corner) {
        for (int y = 0; y < HALF; y++) {
            unexplored.set(corner + Grid.index(0, y), corner + Grid.index(HALF, y));
        }
    }

    private void shrink(ZoomGrid child, int corner) {
        Grid grid = child.grid();
        int[] names = palette.addAll(grid.palette());
        for (Tileset tileset : grid.palette()) {
            highestVersions.merge(tileset.name(), tileset.ref().version(), Math::max);
        }
        for (int y = 0; y < HALF; y++) {
            shrinkTiles(grid, names, Grid.index(0, 2 * y), corner + Grid.index(0, y));
            shrinkHeights(grid.heights(), Grid.index(0, 2 * y), corner + Grid.index(0, y));
        }
        // The loops above take every sample as explored; few blocks are not, and those are done again.
        for (int i = child.unexplored.nextSetBit(0); i >= 0; i = child.unexplored.nextSetBit(i + 1)) {
            int x = i % Grid.SIDE / 2;
            int y = i / Grid.SIDE / 2;
            shrinkEdge(child, names, Grid.index(2 * x, 2 * y), corner + Grid.index(x, y));
        }
        for (Overlay overlay : grid.overlays()) {
            shrinkOverlay(child, overlay, corner);
        }
    }

    private void shrinkTiles(Grid grid, int[] names, int from, int to) {
        for (int x = 0; x < HALF; x++) {
            int block = from + 2 * x;
            tiles[to + x] = vote(
                    names[grid.paletteIndex(block)], names[grid.paletteIndex(block + 1)],
                    names[grid.paletteIndex(block + Grid.SIDE)], names[grid.paletteIndex(block + Grid.SIDE + 1)]);
        }
    }

    private static int vote(int first, int second, int third, int fourth) {
        if (first == second || first == third || first == fourth) {
            return first;
        }
        if (second == third || second == fourth) {
            return second;
        }
        return third == fourth ? third : first;
    }

    private void shrinkHeights(Heights below, int from, int to) {
        for (int x = 0; x < HALF; x++) {
            heights[to + x] = below.leastOfBlock(from + 2 * x);
        }
    }

    private void shrinkEdge(ZoomGrid child, int[] names, int block, int sample) {
        // Distinct negative ballots never pair up, so they stand in for the samples that do not vote.
        int[] ballots = {-1, -2, -3, -4};
        int voters = 0;
        float least = Float.MAX_VALUE;
        for (int offset : BLOCK) {
            if (child.isExplored(block + offset)) {
                ballots[voters++] = names[child.grid().paletteIndex(block + offset)];
                least = Math.min(least, child.grid().heights().at(block + offset));
            }
        }
        if (voters == 0) {
            unexplored.set(sample);
        } else {
            tiles[sample] = vote(ballots[0], ballots[1], ballots[2], ballots[3]);
            heights[sample] = least;
        }
    }

    private void shrinkOverlay(ZoomGrid child, Overlay overlay, int corner) {
        Overlay known = overlays.get(overlay.name());
        Overlay above = known != null ? known : new Overlay(overlay.ref(), new byte[Overlay.MASK_BYTES]);
        boolean whole = child.isFullyExplored();
        boolean coversAny = false;
        for (int y = 0; y < HALF; y++) {
            for (int x = 0; x < HALF; x++) {
                int block = Grid.index(2 * x, 2 * y);
                if (whole ? overlay.countInBlock(block) >= 2 : coversHalfOfExplored(child, overlay, block)) {
                    int sample = corner + Grid.index(x, y);
                    above.mask[sample >> 3] |= (byte) (1 << (sample & 7));
                    coversAny = true;
                }
            }
        }
        if (coversAny) {
            overlays.putIfAbsent(overlay.name(), above);
        }
    }

    private static boolean coversHalfOfExplored(ZoomGrid child, Overlay overlay, int block) {
        int explored = 0;
        int covered = 0;
        for (int offset : BLOCK) {
            if (child.isExplored(block + offset)) {
                explored++;
                covered += overlay.covers(block + offset) ? 1 : 0;
            }
        }
        return covered > 0 && 2 * covered >= explored;
    }

    private ZoomGrid finish() {
        // Filler copies a real sample, so that it widens neither the palette nor the range of heights.
        int real = Math.min(unexplored.nextClearBit(0), Grid.TILES - 1);
        for (int i = unexplored.nextSetBit(0); i >= 0; i = unexplored.nextSetBit(i + 1)) {
            tiles[i] = tiles[real];
            heights[i] = heights[real];
        }
        List<Tileset> merged = palette.tilesets().size() > Grid.MAX_BYTE_PALETTE ? dropUnused() : palette.tilesets();
        List<Tileset> ranked = new ArrayList<>();
        for (Tileset tileset : merged) {
            int version = highestVersions.getOrDefault(tileset.name(), ResourceRef.ANY_VERSION);
            ranked.add(new Tileset(
                    new ResourceRef(tileset.name(), version), Math.min(ranked.size(), Tileset.MAX_PRIORITY)));
        }
        return new ZoomGrid(Grid.of(ranked, tiles, Heights.of(heights), List.copyOf(overlays.values())), unexplored);
    }

    private List<Tileset> dropUnused() {
        PaletteBuilder used = new PaletteBuilder();
        Arrays.setAll(tiles, i -> used.add(palette.tilesets().get(tiles[i])));
        return used.tilesets();
    }
}
