package cairn.mapfile.grid;

import cairn.mapfile.grid.Masks.Blocks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Shrinks four cells into the quarters of the one above them. */
final class ZoomBuilder {
    private static final int HALF = Grid.SIDE / 2;

    /** A child's masks are shrunk in two runs for each row of blocks. */
    private static final int RUNS = 2 * HALF;

    /** A block's samples, as offsets from its first, in the order that breaks a tied vote. */
    private static final int[] BLOCK = {0, 1, Grid.SIDE, Grid.SIDE + 1};

    private final PaletteBuilder palette = new PaletteBuilder();
    private final List<Quarter> quarters = new ArrayList<>();
    /** For each tileset of the palette, the highest that any child has. */
    private final int[] versions;

    private final byte[] tiles;
    private final ZoomHeights heights = new ZoomHeights();
    private final byte[] unexplored = new byte[Overlay.MASK_BYTES];
    private final Map<String, Overlay> overlays = new LinkedHashMap<>();

    private ZoomBuilder(List<Optional<ZoomGrid>> children) {
        for (int quarter = 0; quarter < children.size(); quarter++) {
            int corner = Grid.index(quarter % 2 * HALF, quarter / 2 * HALF);
            if (children.get(quarter).isPresent()) {
                quarters.add(new Quarter(children.get(quarter).get(), corner));
            } else {
                leaveOut(corner);
            }
        }
        versions = new int[palette.tilesets().size()];
        Arrays.fill(versions, ResourceRef.ANY_VERSION);
        tiles = new byte[Grid.TILES * Grid.bytesPerTile(palette.tilesets())];
    }

    static ZoomGrid build(List<Optional<ZoomGrid>> children) {
        ZoomBuilder builder = new ZoomBuilder(children);
        for (Quarter quarter : builder.quarters) {
            quarter.noteVersions();
            quarter.shrinkTiles();
            builder.heights.shrink(quarter.grid.heights(), quarter.corner);
            if (!quarter.child.isFullyExplored()) {
                quarter.redoUnexplored();
            }
            quarter.grid.overlays().forEach(quarter::shrinkOverlay);
        }
        return builder.finish();
    }

    private void leaveOut(int corner) {
        for (int y = 0; y < HALF; y++) {
            Masks.set(unexplored, corner + Grid.index(0, y), Masks.WHOLE_RUN);
        }
    }

    /** One child. */
    private final class Quarter {
        private final ZoomGrid child;
        private final Grid grid;
        private final int corner;
        private final int[] names;

        Quarter(ZoomGrid child, int corner) {
            this.child = child;
            this.corner = corner;
            grid = child.grid();
            names = palette.addAll(grid.palette());
        }

        private void noteVersions() {
            for (int i = 0; i < names.length; i++) {
                versions[names[i]] =
                        Math.max(versions[names[i]], grid.palette().get(i).ref().version());
            }
        }

        private void shrinkTiles() {
            byte[] below = grid.tiles;
            for (int y = 0; y < HALF; y++) {
                int from = Grid.index(0, 2 * y);
                int to = corner + Grid.index(0, y);
                for (int x = 0; x < HALF; x++) {
                    int block = from + 2 * x;
                    int first = Samples.at(below, block);
                    Samples.set(tiles, to + x, first == Samples.at(below, block + 1) ? names[first] : voteIn(block));
                }
            }
        }

        private int voteIn(int block) {
            return vote(nameAt(block), nameAt(block + 1), nameAt(block + Grid.SIDE), nameAt(block + Grid.SIDE + 1));
        }

        private int nameAt(int index) {
            return names[grid.paletteIndex(index)];
        }

        /** Corrects the blocks with unexplored samples, which were first shrunk as if all were explored. */
        private void redoUnexplored() {
            for (int run = 0; run < RUNS; run++) {
                Blocks unseen = Blocks.at(child.unexplored, startBelow(run));
                int whole = unseen.all();
                Masks.set(unexplored, startAbove(run), whole);
                for (int edges = unseen.any() & ~whole; edges != 0; edges &= edges - 1) {
                    int x = Integer.numberOfTrailingZeros(edges);
                    shrinkEdge(startBelow(run) + 2 * x, startAbove(run) + x);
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
            Samples.set(tiles, sample, vote(ballots[0], ballots[1], ballots[2], ballots[3]));
            heights.set(sample, least);
        }

        private void shrinkOverlay(Overlay overlay) {
            Overlay above = overlays.get(overlay.name());
            for (int run = 0; run < RUNS; run++) {
                int covered = Blocks.at(overlay.mask, startBelow(run))
                        .coverHalfOf(Blocks.at(child.unexplored, startBelow(run)));
                if (covered != 0) {
                    above = above != null ? above : addOverlay(overlay.ref());
                    Masks.set(above.mask, startAbove(run), covered);
                }
            }
        }

        private int startAbove(int run) {
            return corner + Grid.index(run % 2 * Masks.RUN / 2, run / 2);
        }
    }

    private static int startBelow(int run) {
        return Grid.index(run % 2 * Masks.RUN, run / 2 * 2);
    }

    private Overlay addOverlay(ResourceRef ref) {
        Overlay overlay = new Overlay(ref, new byte[Overlay.MASK_BYTES]);
        overlays.put(ref.name(), overlay);
        return overlay;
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

    /** Filler copies a real sample, so that it widens neither the palette nor the range of heights. */
    private void fillUnexplored() {
        int real = firstExplored();
        int tile = Samples.at(tiles, real);
        for (int start = 0; start < Grid.TILES; start += Masks.RUN) {
            for (long rest = Masks.run(unexplored, start); rest != 0; ) {
                int from = Long.numberOfTrailingZeros(rest);
                int to = from + Long.numberOfTrailingZeros(~(rest >>> from));
                Samples.fill(tiles, start + from, start + to, tile);
                heights.fill(start + from, start + to, real);
                rest &= -1L << to;
            }
        }
    }

    private int firstExplored() {
        for (int start = 0; start < Grid.TILES; start += Masks.RUN) {
            long run = Masks.run(unexplored, start);
            if (run != Masks.WHOLE_RUN) {
                return start + Long.numberOfTrailingZeros(~run);
            }
        }
        return quarters.get(0).corner;
    }

    private ZoomGrid finish() {
        fillUnexplored();
        List<Overlay> covers = List.copyOf(overlays.values());
        Grid grid = tiles.length == Grid.TILES
                ? new Grid(ranked(palette.tilesets()), tiles, heights.finish(), covers)
                : withoutUnusedTilesets(covers);
        return new ZoomGrid(grid, Masks.trimmed(unexplored));
    }

    private Grid withoutUnusedTilesets(List<Overlay> covers) {
        PaletteBuilder used = new PaletteBuilder();
        int[] positions = new int[Grid.TILES];
        Arrays.setAll(positions, i -> used.add(palette.tilesets().get(Samples.at(tiles, i))));
        return Grid.of(ranked(used.tilesets()), positions, heights.finish(), covers);
    }

    private List<Tileset> ranked(List<Tileset> tilesets) {
        List<Tileset> ranked = new ArrayList<>(tilesets.size());
        for (Tileset tileset : tilesets) {
            ResourceRef newest = new ResourceRef(tileset.name(), versions[palette.add(tileset)]);
            ranked.add(new Tileset(newest, Math.min(ranked.size(), Tileset.MAX_PRIORITY)));
        }
        return ranked;
    }
}
