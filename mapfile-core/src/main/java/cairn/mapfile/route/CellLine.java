package cairn.mapfile.route;

import cairn.mapfile.route.Raster.Cell;
import java.util.ArrayList;
import java.util.List;

/** The cells under a straight line. It is followed one column at a time along the axis on which it is longer. */
final class CellLine {
    /** In cells. A walker who starts a little off the line must still get past. */
    private static final double CLEARANCE = 0.2;

    private final Cell from;
    private final boolean steep;
    private final int columns;
    private final int forward;
    private final int sideways;
    private final double slope;

    CellLine(Cell from, Cell to) {
        this.from = from;
        int dx = to.x() - from.x();
        int dy = to.y() - from.y();
        steep = Math.abs(dy) > Math.abs(dx);
        columns = Math.abs(steep ? dy : dx);
        forward = Integer.signum(steep ? dy : dx);
        sideways = Integer.signum(steep ? dx : dy);
        slope = (double) Math.abs(steep ? dx : dy) / Math.max(1, columns);
    }

    boolean isClear(Raster raster) {
        for (int column = 0; column <= columns; column++) {
            int first = nearest(slope * (column == 0 ? 0 : column - 0.5) - CLEARANCE);
            int last = nearest(slope * (column == columns ? column : column + 0.5) + CLEARANCE);
            for (int row = first; row <= last; row++) {
                if (!raster.isOpen(x(column, row), y(column, row))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The cells that the line passes through after its first. Each shares a side with the one before it. */
    List<Cell> steps() {
        List<Cell> steps = new ArrayList<>();
        int row = 0;
        for (int column = 1; column <= columns; column++) {
            int next = nearest(slope * column);
            if (next != row) {
                steps.add(nearest(slope * (column - 0.5)) == row ? cell(column, row) : cell(column - 1, next));
            }
            row = next;
            steps.add(cell(column, row));
        }
        return steps;
    }

    private static int nearest(double row) {
        return (int) (row + 0.5);
    }

    private Cell cell(int column, int row) {
        return new Cell(x(column, row), y(column, row));
    }

    private int x(int column, int row) {
        return from.x() + (steep ? sideways * row : forward * column);
    }

    private int y(int column, int row) {
        return from.y() + (steep ? forward * column : sideways * row);
    }
}
