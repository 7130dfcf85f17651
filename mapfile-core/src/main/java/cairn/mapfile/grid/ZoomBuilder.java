package cairn.mapfile.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Shrinks four cells into the quarters of the one above them.
 *
 * <p>Heights are rounded to a 32nd of a unit. Clients move a height by up to a hundredth whenever they save it, so
 * neighbouring grids seldom share exact steps: kept as they were, a third of the cells needed floats, at three times the size.
 */
final class ZoomBuilder {
    private record Cover(ResourceRef overlay, BitSet samples) {}

    private static final int HALF = Grid.SIDE / 2;
    private static final float PARTS_PER_UNIT = 32;
    private static final int WHOLE_BLOCK = 0b1111;

    /** A block's samples, as offsets from its first, in the order that breaks a tied vote. */
    private static final int[] BLOCK = {0, 1, Grid.SIDE, Grid.SIDE + 1};

    private final PaletteBuilder palette = new PaletteBuilder();
    private final Map<String, Integer> highestVersions = new HashMap<>();
    private final int[] tiles = new int[Grid.TILES];
    private final int[] heights = new int[Grid.TILES];
    private final BitSet unexplored = new BitSet(Grid.TILES);
    private final Map<String, Cover> overlays = new LinkedHashMap<>();

    private ZoomBuilder() {}

    static ZoomGrid build(List<Optional<ZoomGrid>> children) {
        ZoomBuilder builder = new ZoomBuilder();
        for (int quarter = 0; quarter < children.size(); quarter++) {
            int corner = Grid.index(quarter % 2 * HALF, quarter / 2 * HALF);
            children.get(quarter)
                    .ifPresentOrElse(
                            child -> builder.new Quarter(child, corner).shrink(), () -> builder.leaveOut(corner));
        }
        return builder.finish();
    }

    private void leaveOut(int corner) {
        for (int y = 0; y < HALF; y++) {
            unexplored.set(corner + Grid.index(0, y), corner + Grid.index(HALF, y));
        }
    }

    /** One child. Each loop covers a row of blocks, so that the compiler gets to it after a few cells. */
    private final class Quarter {
        private final ZoomGrid child;
        private final Grid grid;
        private final int corner;
        private final int[] names;
        private final byte[] unseen;

        Quarter(ZoomGrid child, int corner) {
            this.child = child;
            this.corner = corner;
            grid = child.grid();
            names = palette.addAll(grid.palette());
            unseen = Arrays.copyOf(child.unexplored.toByteArray(), Overlay.MASK_BYTES);
        }

        void shrink() {
            for (Tileset tileset : grid.palette()) {
                highestVersions.merge(tileset.name(), tileset.ref().version(), Math::max);
            }
            for (int y = 0; y < HALF; y++) {
                int from = Grid.index(0, 2 * y);
                int to = corner + Grid.index(0, y);
                shrinkTiles(from, to);
                shrinkHeights(from, to);
                if (!child.isFullyExplored()) {
                    redoUnexplored(from, to);
                }
            }
            grid.overlays().forEach(this::shrinkOverlay);
        }

        private void shrinkTiles(int from, int to) {
            for (int x = 0; x < HALF; x++) {
                int block = from + 2 * x;
                int first = nameAt(block);
                int second = nameAt(block + 1);
                tiles[to + x] = first == second
                        ? first
                        : vote(first, second, nameAt(block + Grid.SIDE), nameAt(block + Grid.SIDE + 1));
            }
        }

        private int nameAt(int index) {
            return names[grid.paletteIndex(index)];
        }

        private void shrinkHeights(int from, int to) {
            Heights below = grid.heights();
            for (int x = 0; x < HALF; x++) {
                heights[to + x] = inParts(below.leastOfBlock(from + 2 * x));
            }
        }

        /** The loops above take every sample as explored. */
        private void redoUnexplored(int from, int to) {
            for (int x = 0; x < HALF; x++) {
                int absent = bitsOfBlock(unseen, from + 2 * x);
                if (absent == WHOLE_BLOCK) {
                    unexplored.set(to + x);
                } else if (absent != 0) {
                    shrinkEdge(from + 2 * x, to + x);
                }
            }
        }

        private void shrinkEdge(int block, int sample) {
            // Distinct negative ballots never pair up, so they stand in for the samples that do not vote.
            int[] ballots = {-1, -2, -3, -4};
            int voters = 0;
            float least = Float.MAX_VALUE;
            for (int offset : BLOCK) {
                if (child.isExplored(block + offset)) {
                    ballots[voters++] = nameAt(block + offset);
                    least = Math.min(least, grid.heights().at(block + offset));
                }
            }
            tiles[sample] = vote(ballots[0], ballots[1], ballots[2], ballots[3]);
            heights[sample] = inParts(least);
        }

        private void shrinkOverlay(Overlay overlay) {
            BitSet below = overlay.tiles();
            BitSet above = new BitSet(Grid.TILES);
            int nextBare = -1;
            int nextCovered = -1;
            for (int y = 0; y < HALF && below.length() > Grid.index(0, 2 * y); y++) {
                int from = Grid.index(0, 2 * y);
                int end = Grid.index(0, 2 * y + 2);
                int to = corner + Grid.index(0, y);
                // Provinces cover whole grids, and claims few of their rows.
                nextBare = nextBare < from ? below.nextClearBit(from) : nextBare;
                nextCovered = nextCovered < from ? below.nextSetBit(from) : nextCovered;
                if (nextBare >= end) {
                    above.set(to, to + HALF);
                } else if (nextCovered < end) {
                    shrinkMask(overlay.mask, from, above, to);
                }
            }
            above.andNot(unexplored);
            if (!above.isEmpty()) {
                overlays.computeIfAbsent(overlay.name(), name -> new Cover(overlay.ref(), new BitSet()))
                        .samples()
                        .or(above);
            }
        }

        private void shrinkMask(byte[] below, int from, BitSet above, int to) {
            for (int x = 0; x < HALF; x++) {
                int explored = bitsOfBlock(unseen, from + 2 * x) ^ WHOLE_BLOCK;
                int covered = bitsOfBlock(below, from + 2 * x) & explored;
                if (2 * Integer.bitCount(covered) >= Integer.bitCount(explored)) {
                    above.set(to + x);
                }
            }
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

    /** The four bits of the block whose first sample is at this even index. */
    private static int bitsOfBlock(byte[] mask, int index) {
        int below = index + Grid.SIDE;
        return (mask[index >> 3] >> (index & 7) & 3) | (mask[below >> 3] >> (below & 7) & 3) << 2;
    }

    private static int inParts(float height) {
        return (int) Math.rint(height * PARTS_PER_UNIT);
    }

    private ZoomGrid finish() {
        // Filler copies a real sample, so that it widens neither the palette nor the range of heights.
        int real = Math.min(unexplored.nextClearBit(0), Grid.TILES - 1);
        for (int from = unexplored.nextSetBit(0); from >= 0; ) {
            int to = unexplored.nextClearBit(from);
            Arrays.fill(tiles, from, to, tiles[real]);
            Arrays.fill(heights, from, to, heights[real]);
            from = unexplored.nextSetBit(to);
        }
        List<Tileset> merged = palette.tilesets().size() > Grid.MAX_BYTE_PALETTE ? dropUnused() : palette.tilesets();
        List<Tileset> ranked = new ArrayList<>();
        for (Tileset tileset : merged) {
            int version = highestVersions.getOrDefault(tileset.name(), ResourceRef.ANY_VERSION);
            ranked.add(new Tileset(
                    new ResourceRef(tileset.name(), version), Math.min(ranked.size(), Tileset.MAX_PRIORITY)));
        }
        List<Overlay> covers = new ArrayList<>();
        overlays.values().forEach(cover -> covers.add(Overlay.of(cover.overlay(), cover.samples())));
        byte[] packed = Samples.pack(tiles, Grid.bytesPerTile(ranked));
        Grid grid = new Grid(ranked, packed, Heights.ofMultiples(heights, 1 / PARTS_PER_UNIT), covers);
        return new ZoomGrid(grid, unexplored);
    }

    private List<Tileset> dropUnused() {
        PaletteBuilder used = new PaletteBuilder();
        Arrays.setAll(tiles, i -> used.add(palette.tilesets().get(tiles[i])));
        return used.tilesets();
    }
}
