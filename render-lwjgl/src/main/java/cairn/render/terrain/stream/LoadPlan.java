package cairn.render.terrain.stream;

import static java.util.Comparator.comparingDouble;

import cairn.mapfile.coord.CellKey;
import cairn.render.terrain.geometry.Square;
import cairn.render.terrain.source.LiveGrids;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** The cells that a request needs, whichever way the camera turns. Making one reads the map's index. */
final class LoadPlan {
    /** How far above and below the centre, in tiles, ground that is not loaded yet is supposed to reach. */
    private static final double LIKELY_RELIEF = 40;

    private final CellRequest request;
    private final Predicate<CellKey> isDamaged;
    private final Set<CellKey> aboveLiveGround = new HashSet<>();
    private final List<CellKey> inView = new ArrayList<>();
    private final List<CellKey> forTurning = new ArrayList<>();

    LoadPlan(CellRequest request, Predicate<CellKey> isDamaged) {
        this.request = request;
        this.isDamaged = isDamaged;
        for (LiveGrids.Coordinate grid : request.source().live().coordinates()) {
            CellKey cell = new CellKey(request.source().id(), 0, grid.x(), grid.y());
            while (aboveLiveGround.add(cell) && cell.level() < CellKey.MAX_LEVEL) {
                cell = cell.parent();
            }
        }
        request.detail().roots(request.source().id()).forEach(this::visit);
        inView.sort(comparingDouble(request.detail()::distanceTo));
        forTurning.sort(comparingDouble(request.detail()::distanceTo));
    }

    /** Nearest first. */
    List<CellKey> inView() {
        return inView;
    }

    /** The rest, nearest first. */
    List<CellKey> forTurning() {
        return forTurning;
    }

    private void visit(CellKey cell) {
        Square square = Square.of(cell);
        if (!request.detail().reaches(square)) {
            return;
        }
        boolean mapped = request.source().isMapped(cell);
        if (!mapped && !aboveLiveGround.contains(cell)) {
            return;
        }
        // Live ground that no map has yet, and the sound ground around a damaged grid, are drawn from finer cells.
        if (cell.level() > 0 && (!mapped || request.detail().splits(square) || isDamaged.test(cell))) {
            cell.children().forEach(this::visit);
            return;
        }
        double level = request.view().pose().centre().z();
        boolean seen = request.view()
                .sees(square.x(), square.y(), square.side(), level - LIKELY_RELIEF, level + LIKELY_RELIEF);
        (seen ? inView : forTurning).add(cell);
    }
}
