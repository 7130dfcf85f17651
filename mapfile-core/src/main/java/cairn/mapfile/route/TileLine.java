package cairn.mapfile.route;

import cairn.mapfile.route.TileRaster.Point;
import java.util.ArrayList;
import java.util.List;

/** The tiles under a straight line. It is followed one column at a time along the axis on which it is longer. */
final class TileLine {
    /** In tiles. A walker who starts a little off the line must still get past. */
    private static final double CLEARANCE = 0.2;

    private final Point from;
    private final boolean steep;
    private final int columns;
    private final int forward;
    private final int sideways;
    private final double slope;

    TileLine(Point from, Point to) {
        this.from = from;
        int dx = to.x() - from.x();
        int dy = to.y() - from.y();
        steep = Math.abs(dy) > Math.abs(dx);
        columns = Math.abs(steep ? dy : dx);
        forward = Integer.signum(steep ? dy : dx);
        sideways = Integer.signum(steep ? dx : dy);
        slope = (double) Math.abs(steep ? dx : dy) / Math.max(1, columns);
    }

    boolean isClear(TileRaster raster) {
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

    /** The tiles that the line passes through after its first. Each shares a side with the one before it. */
    List<Point> steps() {
        List<Point> steps = new ArrayList<>();
        int row = 0;
        for (int column = 1; column <= columns; column++) {
            int next = nearest(slope * column);
            if (next != row) {
                steps.add(nearest(slope * (column - 0.5)) == row ? tile(column, row) : tile(column - 1, next));
            }
            row = next;
            steps.add(tile(column, row));
        }
        return steps;
    }

    private static int nearest(double row) {
        return (int) (row + 0.5);
    }

    private Point tile(int column, int row) {
        return new Point(x(column, row), y(column, row));
    }

    private int x(int column, int row) {
        return from.x() + (steep ? sideways * row : forward * column);
    }

    private int y(int column, int row) {
        return from.y() + (steep ? forward * column : sideways * row);
    }
}
