package cairn.render.terrain;

import static java.util.Comparator.comparingDouble;

import cairn.mapfile.coord.CellKey;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** The cells that an order needs, whichever way the camera turns. Making one reads the map's index. */
final class Plan {
    /** How far above and below the centre, in tiles, ground that is not loaded yet is supposed to reach. */
    private static final double LIKELY_RELIEF = 40;

    private final Order order;
    private final Predicate<CellKey> isDamaged;
    private final Set<CellKey> aboveLiveGround = new HashSet<>();
    private final List<CellKey> inView = new ArrayList<>();
    private final List<CellKey> forTurning = new ArrayList<>();

    Plan(Order order, Predicate<CellKey> isDamaged) {
        this.order = order;
        this.isDamaged = isDamaged;
        for (LiveGrids.Spot spot : order.land().live().spots()) {
            CellKey cell = new CellKey(order.land().id(), 0, spot.x(), spot.y());
            while (aboveLiveGround.add(cell) && cell.level() < CellKey.MAX_LEVEL) {
                cell = cell.parent();
            }
        }
        order.detail().roots(order.land().id()).forEach(this::visit);
        inView.sort(comparingDouble(order.detail()::distanceTo));
        forTurning.sort(comparingDouble(order.detail()::distanceTo));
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
        if (!order.detail().reaches(square)) {
            return;
        }
        boolean mapped = order.land().isMapped(cell);
        if (!mapped && !aboveLiveGround.contains(cell)) {
            return;
        }
        // Live ground that no map has yet, and the sound ground around a damaged grid, are drawn from finer cells.
        if (cell.level() > 0 && (!mapped || order.detail().splits(square) || isDamaged.test(cell))) {
            cell.children().forEach(this::visit);
            return;
        }
        double level = order.view().pose().centre().z();
        boolean seen =
                order.view().sees(square.x(), square.y(), square.side(), level - LIKELY_RELIEF, level + LIKELY_RELIEF);
        (seen ? inView : forTurning).add(cell);
    }
}
