package cairn.mapfile.query;

import cairn.mapfile.GridEntry;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.CellKey;
import cairn.mapfile.internal.entrance.OpenDistances;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;

/** Finds patches nearest first, by opening the cells of the quadtree outward from the origin and no farther than asked. */
final class NearestPatches {
    /** The index rows under a cell of so few grids are read at once. */
    private static final int FEW_GRIDS = 256;

    /** A cell to open or a grid to read, or else a piece found. Nothing in it is nearer than the distance. */
    private record Candidate(double distance, CellKey cell, Optional<PatchPiece> piece) {}

    private final MapSnapshot map;
    private final Patches patches;
    private final OpenDistances distances;
    private final PriorityQueue<Candidate> candidates =
            new PriorityQueue<>(Comparator.comparingDouble(Candidate::distance));

    NearestPatches(MapSnapshot map, Patches patches, OpenDistances distances, List<CellKey> cells) {
        this.map = map;
        this.patches = patches;
        this.distances = distances;
        cells.forEach(this::add);
    }

    /** The nearest piece that is in no patch yet, unless it is farther than this. */
    Optional<PatchPiece> nearestWithin(double farthest) {
        for (Candidate candidate = candidates.peek();
                candidate != null && candidate.distance <= farthest;
                candidate = candidates.peek()) {
            if (candidate.piece.isPresent()
                    && patches.looseIn(candidate.cell.corner()).contains(candidate.piece.get())) {
                return candidate.piece;
            }
            candidates.remove();
            if (candidate.piece.isEmpty()) {
                open(candidate.cell);
            }
        }
        return Optional.empty();
    }

    private void open(CellKey cell) {
        if (cell.level() == 0) {
            patches.looseIn(cell.corner())
                    .forEach(piece -> candidates.add(new Candidate(piece.rank(), cell, Optional.of(piece))));
        } else if (map.gridCount(cell) > FEW_GRIDS) {
            cell.children().forEach(this::add);
        } else {
            for (GridEntry grid : patches.candidatesUnder(cell)) {
                add(CellKey.containing(grid.at(), 0));
            }
        }
    }

    private void add(CellKey cell) {
        candidates.add(new Candidate(distances.to(cell), cell, Optional.empty()));
    }
}
