package cairn.mapfile.internal.paint;

import static cairn.mapfile.grid.Grid.SIDE;

import cairn.mapfile.coord.CellKey;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.ZoomGrid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntConsumer;

/**
 * A cell with a margin taken from the eight around it. Painters copy what they need into flat arrays (planes) of this size,
 * and can then read across the cell's edges with no bounds checks.
 */
public final class PaddedCell {
    static final int MARGIN = 2;

    /** The step from a sample to the one south of it. */
    static final int ROW = SIDE + 2 * MARGIN;

    static final int SAMPLES = ROW * ROW;

    /** How many parts there are when all the cells around are explored. */
    static final int PARTS = 9;

    /** A rectangle of one cell: its first sample is at {@code from} there, and at {@code to} in a plane. */
    public record Part(ZoomGrid cell, int from, int to, int width, int height) {
        void forEachRow(RowCopier copier) {
            for (int y = 0; y < height; y++) {
                copier.copy(from + y * SIDE, to + y * ROW, width);
            }
        }

        /** Sets in a plane what this part holds of the cell's samples from {@code start} up to {@code end}. */
        void fill(int[] plane, int start, int end, int value) {
            for (int y = Math.max(0, (start - from) / SIDE); y < height && from + y * SIDE < end; y++) {
                int first = Math.max(0, start - from - y * SIDE);
                int last = Math.min(width, end - from - y * SIDE);
                if (first < last) {
                    Arrays.fill(plane, to + y * ROW + first, to + y * ROW + last, value);
                }
            }
        }

        /** Visits the position in a plane of each unexplored sample. */
        void forEachUnexplored(IntConsumer action) {
            if (cell.isFullyExplored()) {
                return;
            }
            forEachRow((source, target, length) -> {
                for (int i = 0; i < length; i++) {
                    if (!cell.isExplored(source + i)) {
                        action.accept(target + i);
                    }
                }
            });
        }
    }

    @FunctionalInterface
    interface RowCopier {
        void copy(int from, int to, int length);
    }

    private PaddedCell() {}

    public static List<Part> of(CellKey key, Function<CellKey, Optional<ZoomGrid>> cells) {
        List<Part> parts = new ArrayList<>();
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                Optional<ZoomGrid> cell = cells.apply(
                        new CellKey(key.segment(), key.level(), key.x() + dx * key.size(), key.y() + dy * key.size()));
                if (cell.isPresent()) {
                    parts.add(part(cell.get(), dx, dy));
                }
            }
        }
        return parts;
    }

    /** Where the cell's own sample lies in a plane. */
    static int index(int x, int y) {
        return x + MARGIN + (y + MARGIN) * ROW;
    }

    /** Whether a position in a plane is the cell's own, or in the ring just outside it. */
    static boolean isWithinOneOfCell(int at) {
        int x = at % ROW - MARGIN;
        int y = at / ROW - MARGIN;
        return x >= -1 && x <= SIDE && y >= -1 && y <= SIDE;
    }

    private static Part part(ZoomGrid cell, int dx, int dy) {
        int x = dx < 0 ? SIDE - MARGIN : 0;
        int y = dy < 0 ? SIDE - MARGIN : 0;
        int to = index(x + dx * SIDE, y + dy * SIDE);
        return new Part(cell, Grid.index(x, y), to, dx == 0 ? SIDE : MARGIN, dy == 0 ? SIDE : MARGIN);
    }
}
