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
    private record Lead(double distance, CellKey cell, Optional<PatchPiece> piece) {}

    private final MapSnapshot map;
    private final Patches patches;
    private final OpenDistances distances;
    private final PriorityQueue<Lead> leads = new PriorityQueue<>(Comparator.comparingDouble(Lead::distance));

    NearestPatches(MapSnapshot map, Patches patches, OpenDistances distances, List<CellKey> cells) {
        this.map = map;
        this.patches = patches;
        this.distances = distances;
        cells.forEach(this::add);
    }

    /** The nearest piece that is in no patch yet, unless it is farther than this. */
    Optional<PatchPiece> nearestWithin(double farthest) {
        for (Lead lead = leads.peek(); lead != null && lead.distance <= farthest; lead = leads.peek()) {
            if (lead.piece.isPresent() && patches.looseIn(lead.cell.corner()).contains(lead.piece.get())) {
                return lead.piece;
            }
            leads.remove();
            if (lead.piece.isEmpty()) {
                open(lead.cell);
            }
        }
        return Optional.empty();
    }

    private void open(CellKey cell) {
        if (cell.level() == 0) {
            patches.looseIn(cell.corner())
                    .forEach(piece -> leads.add(new Lead(piece.rank(), cell, Optional.of(piece))));
        } else if (map.gridCount(cell) > FEW_GRIDS) {
            cell.children().forEach(this::add);
        } else {
            for (GridEntry grid : patches.candidatesUnder(cell)) {
                add(CellKey.containing(grid.at(), 0));
            }
        }
    }

    private void add(CellKey cell) {
        leads.add(new Lead(distances.to(cell), cell, Optional.empty()));
    }
}
