package cairn.mapfile.query;

import cairn.mapfile.GridEntry;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Progress;
import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.internal.entrance.OpenDistances;
import cairn.mapfile.internal.parallel.Pipeline;
import cairn.mapfile.query.PatchPiece.Edge;
import com.google.common.collect.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;

/**
 * Gathers each grid's share of the wanted tilesets into patches, so that one lake is one answer and not one for each grid.
 * A grid is read only if the index says that it may hold one of them, and only once.
 */
final class Patches {
    private static final int GRIDS_A_TASK = 128;

    private final MapSnapshot map;
    private final Set<String> tilesets;
    private final Optional<OpenDistances> distances;
    private final Progress progress;

    /** For each grid looked at, the pieces that are in no patch yet. */
    private final Map<SegmentGrid, List<PatchPiece>> loose = new HashMap<>();

    Patches(MapSnapshot map, Set<String> tilesets, Optional<OpenDistances> distances, Progress progress) {
        this.map = map;
        this.tilesets = tilesets;
        this.distances = distances;
        this.progress = progress;
    }

    List<GridEntry> candidatesUnder(CellKey cell) {
        return tilesets.isEmpty() ? List.of() : map.entriesHolding(cell, tilesets);
    }

    /** All the patches that have a piece in these grids, which are read on several threads. */
    List<PatchPiece> allIn(List<GridEntry> grids, Executor executor) {
        try (Pipeline<Map<SegmentGrid, List<PatchPiece>>> pipeline = new Pipeline<>(executor, loose::putAll)) {
            List<List<GridEntry>> batches = Lists.partition(grids, GRIDS_A_TASK);
            for (int i = 0; i < batches.size(); i++) {
                progress.advance((double) i / batches.size());
                List<GridEntry> batch = batches.get(i);
                pipeline.submit(() -> read(batch));
            }
            pipeline.finish();
        }
        List<PatchPiece> patches = new ArrayList<>();
        for (GridEntry grid : grids) {
            for (List<PatchPiece> pieces = looseIn(grid.at()); !pieces.isEmpty(); ) {
                patches.add(grow(pieces.get(0)));
            }
        }
        return patches;
    }

    private Map<SegmentGrid, List<PatchPiece>> read(List<GridEntry> grids) {
        Map<SegmentGrid, List<PatchPiece>> pieces = new HashMap<>();
        for (GridEntry entry : grids) {
            pieces.put(entry.at(), PatchPiece.in(map.grid(entry).orElseThrow(), entry.at(), tilesets, distances));
        }
        return pieces;
    }

    List<PatchPiece> looseIn(SegmentGrid grid) {
        return loose.computeIfAbsent(grid, unused -> {
            progress.advance(Math.min(1, (double) loose.size() / map.gridCount()));
            return read(candidatesUnder(CellKey.containing(grid, 0))).getOrDefault(grid, List.of());
        });
    }

    /** The whole patch that a loose piece belongs to. Its pieces are loose no more. */
    PatchPiece grow(PatchPiece seed) {
        PatchPiece patch = seed;
        looseIn(seed.tile().grid()).remove(seed);
        Deque<PatchPiece> frontier = new ArrayDeque<>(List.of(seed));
        while (!frontier.isEmpty()) {
            PatchPiece piece = frontier.remove();
            for (Edge edge : piece.edges()) {
                List<PatchPiece> beside = looseIn(piece.tile().grid().plus(edge.dx, edge.dy));
                Optional<PatchPiece> next = beside.stream()
                        .filter(other -> other.tileset().equals(piece.tileset()))
                        .filter(other -> other.edges().contains(edge.opposite()))
                        .findAny();
                if (next.isPresent()) {
                    beside.remove(next.get());
                    frontier.add(next.get());
                    patch = patch.plus(next.get());
                }
            }
        }
        return patch;
    }
}
