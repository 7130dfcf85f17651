package cairn.testkit.world;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.grid.Grid;
import java.util.Optional;

/** The insides of houses. A surface grid has one house at most, so the grid's coordinate numbers its area. */
final class Houses {
    private static final long FIRST_AREA = 3;
    private static final long SPAN = 2L * SegmentGrid.LIMIT + 1;
    private static final int MIDDLE = 50;
    private static final int REACH = 4;

    private Houses() {}

    static SegmentId inside(SegmentGrid surface) {
        return new SegmentId(FIRST_AREA + SPAN * (surface.y() + SegmentGrid.LIMIT) + surface.x() + SegmentGrid.LIMIT);
    }

    static SegmentGrid standsOn(SegmentId area) {
        long number = area.value() - FIRST_AREA;
        return new SegmentGrid(
                World.SURFACE, (int) (number % SPAN) - SegmentGrid.LIMIT, (int) (number / SPAN) - SegmentGrid.LIMIT);
    }

    /** Where a visitor arrives. */
    static SegmentTile doorway(SegmentId area) {
        return new SegmentTile(area, MIDDLE, MIDDLE + REACH - 2);
    }

    /** One room, and a ring of empty grids around it. */
    static Optional<Grid> interior(SegmentGrid at) {
        if (Math.abs(at.x()) > 1 || Math.abs(at.y()) > 1) {
            return Optional.empty();
        }
        GridPainter painter = new GridPainter();
        for (int y = 0; y < Grid.SIDE; y++) {
            for (int x = 0; x < Grid.SIDE; x++) {
                SegmentTile tile = at.corner().plus(x - MIDDLE, y - MIDDLE);
                painter.paint(x, y, Math.abs(tile.x()) <= REACH && Math.abs(tile.y()) <= REACH ? "boards" : "nil");
            }
        }
        return Optional.of(painter.finish());
    }
}
