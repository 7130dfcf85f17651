package cairn.mapfile.route;

import cairn.mapfile.route.Raster.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;

/** One A* search over the cells of a rectangle. A diagonal step needs both cells beside it to be open. */
final class CellSearch {
    /** Slightly over 1, so that of many equally short paths only one is followed. */
    private static final float TIE_BREAK = 1.001f;

    private record Step(Cell cell, float cost, float estimate, Optional<Step> previous) implements Comparable<Step> {
        @Override
        public int compareTo(Step other) {
            return Float.compare(estimate, other.estimate);
        }
    }

    private final Raster raster;
    private final int left;
    private final int top;
    private final int width;
    private final int height;
    private final PriorityQueue<Step> frontier = new PriorityQueue<>();

    /** The least cost found to each cell, counted from 1 so that 0 means not reached. */
    private final float[] costs;

    /** Searches the rectangle that the cells span, and a margin round it. */
    CellSearch(Raster raster, List<Cell> span, int margin) {
        this.raster = raster;
        IntSummaryStatistics xs = span.stream().mapToInt(Cell::x).summaryStatistics();
        IntSummaryStatistics ys = span.stream().mapToInt(Cell::y).summaryStatistics();
        left = xs.getMin() - margin;
        top = ys.getMin() - margin;
        width = xs.getMax() + margin - left + 1;
        height = ys.getMax() + margin - top + 1;
        costs = new float[Math.multiplyExact(width, height)];
    }

    /** Every cell on the way, both ends included. */
    Optional<List<Cell>> find(Cell from, Cell to) {
        if (raster.isOpen(from.x(), from.y()) && raster.isOpen(to.x(), to.y())) {
            costs[index(from.x(), from.y())] = 1;
            frontier.add(new Step(from, 1, 0, Optional.empty()));
        }
        for (Step step = frontier.poll(); step != null; step = frontier.poll()) {
            if (step.cell.equals(to)) {
                return Optional.of(cellsUpTo(step));
            }
            if (step.cost == costs[index(step.cell.x(), step.cell.y())]) {
                expand(step, to);
            }
        }
        return Optional.empty();
    }

    private void expand(Step step, Cell to) {
        int x = step.cell.x();
        int y = step.cell.y();
        int west = isOpen(x - 1, y) ? -1 : 0;
        int east = isOpen(x + 1, y) ? 1 : 0;
        int north = isOpen(x, y - 1) ? -1 : 0;
        int south = isOpen(x, y + 1) ? 1 : 0;
        Optional<Step> previous = Optional.of(step);
        for (int dy = north; dy <= south; dy++) {
            for (int dx = west; dx <= east; dx++) {
                int at = index(x + dx, y + dy);
                float cost = step.cost + Octile.distance(dx, dy);
                boolean isBetter = costs[at] == 0 || cost < costs[at] - 0.01f;
                if (isBetter && (dx == 0 || dy == 0 || raster.isOpen(x + dx, y + dy))) {
                    costs[at] = cost;
                    float rest = TIE_BREAK * Octile.distance(to.x() - x - dx, to.y() - y - dy);
                    frontier.add(new Step(new Cell(x + dx, y + dy), cost, cost + rest, previous));
                }
            }
        }
    }

    private boolean isOpen(int x, int y) {
        return x >= left && x < left + width && y >= top && y < top + height && raster.isOpen(x, y);
    }

    private int index(int x, int y) {
        return x - left + (y - top) * width;
    }

    private static List<Cell> cellsUpTo(Step last) {
        List<Cell> cells = new ArrayList<>();
        for (Optional<Step> step = Optional.of(last); step.isPresent(); step = step.get().previous) {
            cells.add(step.get().cell);
        }
        Collections.reverse(cells);
        return cells;
    }
}
