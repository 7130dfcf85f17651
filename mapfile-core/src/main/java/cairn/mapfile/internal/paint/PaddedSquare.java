package cairn.mapfile.internal.paint;

import static cairn.mapfile.grid.Grid.SIDE;

import cairn.mapfile.coord.CellKey;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.ZoomGrid;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A square of cells with a margin taken from those around it. Painters copy what they need into flat arrays (planes) of
 * this size, and can then read across the cells' edges with no bounds checks.
 */
public final class PaddedSquare {
    private static final int MARGIN = 2;

    /** A rectangle of one cell: its first sample is at {@code from} there, and at {@code to} in a plane. */
    record Part(ZoomGrid cell, int from, int to, int width, int height) {
        boolean isMargin() {
            return width < SIDE || height < SIDE;
        }
    }

    final CellKey corner;

    /** In samples, without the margin. */
    final int side;

    /** The step from a sample to the one south of it. */
    final int row;

    final List<Part> parts = new ArrayList<>();
    private final int across;

    /** So many cells across and down, from the one in the north-west corner. Asks once for each cell that it needs. */
    public PaddedSquare(CellKey corner, int across, Function<CellKey, Optional<ZoomGrid>> cells) {
        this.corner = corner;
        this.across = across;
        side = across * SIDE;
        row = side + 2 * MARGIN;
        int size = corner.size();
        for (int y = -1; y <= across; y++) {
            for (int x = -1; x <= across; x++) {
                Optional<ZoomGrid> cell = cells.apply(
                        new CellKey(corner.segment(), corner.level(), corner.x() + x * size, corner.y() + y * size));
                if (cell.isPresent()) {
                    parts.add(part(cell.get(), x, y));
                }
            }
        }
    }

    private Part part(ZoomGrid cell, int x, int y) {
        int left = x < 0 ? SIDE - MARGIN : 0;
        int top = y < 0 ? SIDE - MARGIN : 0;
        return new Part(cell, Grid.index(left, top), index(x * SIDE + left, y * SIDE + top), extent(x), extent(y));
    }

    private int extent(int cell) {
        return cell < 0 || cell == across ? MARGIN : SIDE;
    }

    /** Whether the parts leave some of a plane as it was. */
    boolean lacksCells() {
        return parts.size() < (across + 2) * (across + 2);
    }

    /** Where the square's own sample lies in a plane. */
    int index(int x, int y) {
        return x + MARGIN + (y + MARGIN) * row;
    }

    /** Whether a position in a plane is the square's own, or in the ring just outside it. */
    boolean isWithinOne(int at) {
        int x = at % row - MARGIN;
        int y = at / row - MARGIN;
        return x >= -1 && x <= side && y >= -1 && y <= side;
    }

    @FunctionalInterface
    interface RunAction {
        void accept(int start, int end);
    }

    /** Visits the runs in a plane that hold these samples of a part's cell. */
    void forEachRun(Part part, BitSet samples, RunAction action) {
        for (int start = samples.nextSetBit(part.from); start >= 0; ) {
            int end = samples.nextClearBit(start);
            for (int y = (start - part.from) / SIDE; y < part.height && part.from + y * SIDE < end; y++) {
                int first = Math.max(0, start - part.from - y * SIDE);
                int last = Math.min(part.width, end - part.from - y * SIDE);
                if (first < last) {
                    action.accept(part.to + y * row + first, part.to + y * row + last);
                }
            }
            start = samples.nextSetBit(end);
        }
    }

    IndexedPicture picture(int[] plane, int[] colors) {
        return new IndexedPicture(side, side, plane, index(0, 0), row, colors);
    }
}
