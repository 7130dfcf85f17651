package cairn.mapfile.query;

import static cairn.mapfile.grid.Grid.SIDE;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.Tileset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Gathers each grid's share of a tileset into patches, so that one lake is one answer and not one for each grid. */
final class Patches {
    private enum Edge {
        NORTH(0, -1, Grid.index(0, 0), 1),
        EAST(1, 0, Grid.index(SIDE - 1, 0), SIDE),
        SOUTH(0, 1, Grid.index(0, SIDE - 1), 1),
        WEST(-1, 0, Grid.index(0, 0), SIDE);

        final int dx;
        final int dy;
        final int first;
        final int step;

        Edge(int dx, int dy, int first, int step) {
            this.dx = dx;
            this.dy = dy;
            this.first = first;
            this.step = step;
        }

        int bit() {
            return bit(dx, dy);
        }

        int oppositeBit() {
            return bit(-dx, -dy);
        }

        private static int bit(int dx, int dy) {
            return 1 << (4 + dx + 3 * dy);
        }
    }

    /**
     * The tiles of one tileset in one grid, or in a whole patch.
     *
     * @param cost the lower, the better {@code tile} stands for its patch
     * @param edges a bit for each edge of the grid that it reaches
     */
    record Piece(String tileset, SegmentTile tile, double cost, long tiles, int edges) {
        private Piece plus(Piece other) {
            Piece best = other.cost < cost ? other : this;
            return new Piece(tileset, best.tile, best.cost, tiles + other.tiles, 0);
        }
    }

    private record Key(String tileset, SegmentGrid grid) {}

    private final Map<Key, Piece> pieces = new LinkedHashMap<>();

    static List<Piece> piecesOf(Grid grid, SegmentGrid at, Predicate<String> wanted, Optional<SegmentTile> origin) {
        Optional<SegmentTile> target = origin.filter(tile -> tile.segment().equals(at.segment()));
        return grid.palette().stream()
                .map(Tileset::name)
                .filter(wanted)
                .distinct()
                .flatMap(tileset -> pieceOf(grid, at.corner(), tileset, target).stream())
                .toList();
    }

    private static Optional<Piece> pieceOf(
            Grid grid, SegmentTile corner, String tileset, Optional<SegmentTile> origin) {
        boolean[] matches = new boolean[grid.palette().size()];
        for (int i = 0; i < matches.length; i++) {
            matches[i] = grid.palette().get(i).name().equals(tileset);
        }
        SegmentTile target = origin.orElse(corner.plus(SIDE / 2, SIDE / 2));
        long targetX = (long) target.x() - corner.x();
        long targetY = (long) target.y() - corner.y();
        long least = Long.MAX_VALUE;
        int nearest = 0;
        int count = 0;
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                if (matches[grid.paletteIndex(Grid.index(x, y))]) {
                    count++;
                    long squared = (x - targetX) * (x - targetX) + (y - targetY) * (y - targetY);
                    if (squared < least) {
                        least = squared;
                        nearest = Grid.index(x, y);
                    }
                }
            }
        }
        SegmentTile tile = corner.plus(nearest % SIDE, nearest / SIDE);
        double cost = origin.isPresent() ? target.distanceTo(tile) : -count;
        return count == 0 ? Optional.empty() : Optional.of(new Piece(tileset, tile, cost, count, edges(grid, matches)));
    }

    private static int edges(Grid grid, boolean[] matches) {
        int edges = 0;
        for (Edge edge : Edge.values()) {
            for (int i = 0; i < SIDE; i++) {
                edges |= matches[grid.paletteIndex(edge.first + i * edge.step)] ? edge.bit() : 0;
            }
        }
        return edges;
    }

    void add(Piece piece) {
        pieces.put(new Key(piece.tileset(), piece.tile().grid()), piece);
    }

    /** Uses up the pieces. */
    List<Piece> merged() {
        List<Piece> patches = new ArrayList<>();
        while (!pieces.isEmpty()) {
            Map.Entry<Key, Piece> first = pieces.entrySet().iterator().next();
            Piece seed = first.getValue();
            pieces.remove(first.getKey());
            patches.add(grow(seed));
        }
        return patches;
    }

    private Piece grow(Piece seed) {
        Piece patch = seed;
        Deque<Piece> frontier = new ArrayDeque<>(List.of(seed));
        while (!frontier.isEmpty()) {
            Piece piece = frontier.remove();
            for (Edge edge : Edge.values()) {
                Key key = new Key(piece.tileset(), piece.tile().grid().plus(edge.dx, edge.dy));
                Piece next = pieces.get(key);
                if (next != null && (piece.edges() & edge.bit()) != 0 && (next.edges() & edge.oppositeBit()) != 0) {
                    pieces.remove(key);
                    frontier.add(next);
                    patch = patch.plus(next);
                }
            }
        }
        return patch;
    }
}
