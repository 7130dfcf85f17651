package cairn.mapfile.query;

import static cairn.mapfile.grid.Grid.SIDE;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.Tileset;
import cairn.mapfile.internal.entrance.OpenDistances;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/**
 * The tiles of one tileset in one grid, or in a whole patch.
 *
 * @param rank the lower, the better {@code tile} stands for its patch: its distance, where it has one
 * @param edges those of the grid that it reaches
 */
record PatchPiece(String tileset, SegmentTile tile, double rank, long tiles, Set<Edge> edges) {
    enum Edge {
        NORTH(0, -1),
        EAST(1, 0),
        SOUTH(0, 1),
        WEST(-1, 0);

        final int dx;
        final int dy;

        Edge(int dx, int dy) {
            this.dx = dx;
            this.dy = dy;
        }

        Edge opposite() {
            return switch (this) {
                case NORTH -> SOUTH;
                case EAST -> WEST;
                case SOUTH -> NORTH;
                case WEST -> EAST;
            };
        }

        private int tile(int along) {
            return Grid.index(dx == 0 ? along : dx > 0 ? SIDE - 1 : 0, dy == 0 ? along : dy > 0 ? SIDE - 1 : 0);
        }
    }

    /** A piece for each of the tilesets that the grid has. The list can be changed. */
    static List<PatchPiece> in(Grid grid, SegmentGrid at, Set<String> tilesets, Optional<OpenDistances> distances) {
        Optional<OpenDistances> near =
                distances.filter(all -> all.reaches(at.segment())).map(all -> all.within(at));
        return grid.palette().stream()
                .map(Tileset::name)
                .filter(tilesets::contains)
                .distinct()
                .flatMap(tileset -> of(grid, at.corner(), tileset, near).stream())
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static Optional<PatchPiece> of(
            Grid grid, SegmentTile corner, String tileset, Optional<OpenDistances> near) {
        boolean[] matches = new boolean[grid.palette().size()];
        for (int i = 0; i < matches.length; i++) {
            matches[i] = grid.palette().get(i).name().equals(tileset);
        }
        ToDoubleFunction<SegmentTile> distance =
                near.isPresent() ? near.get()::to : corner.plus(SIDE / 2, SIDE / 2)::distanceTo;
        SegmentTile nearest = corner;
        double least = Double.POSITIVE_INFINITY;
        int count = 0;
        // A step changes the distance by at most 1, so most tiles need no measuring.
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0, nextToMeasure = 0; x < SIDE; x++) {
                if (matches[grid.paletteIndex(x + y * SIDE)]) {
                    count++;
                    if (x >= nextToMeasure) {
                        SegmentTile tile = corner.plus(x, y);
                        double away = distance.applyAsDouble(tile);
                        nearest = away < least ? tile : nearest;
                        least = Math.min(least, away);
                        nextToMeasure = x + (int) (away - least);
                    }
                }
            }
        }
        return count == 0
                ? Optional.empty()
                : Optional.of(new PatchPiece(
                        tileset, nearest, near.isPresent() ? least : -count, count, edges(grid, matches)));
    }

    private static Set<Edge> edges(Grid grid, boolean[] matches) {
        Set<Edge> edges = EnumSet.noneOf(Edge.class);
        for (Edge edge : Edge.values()) {
            for (int along = 0; along < SIDE && !edges.contains(edge); along++) {
                if (matches[grid.paletteIndex(edge.tile(along))]) {
                    edges.add(edge);
                }
            }
        }
        return edges;
    }

    PatchPiece plus(PatchPiece other) {
        PatchPiece best = other.rank < rank ? other : this;
        return new PatchPiece(tileset, best.tile, best.rank, tiles + other.tiles, Set.of());
    }
}
