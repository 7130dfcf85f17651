package cairn.testkit.world;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.grid.Grid;
import java.util.List;
import java.util.Optional;

/** The insides of buildings. Each is an area of its own, numbered by its building's grid and its place among that grid's. */
final class Interiors {
    private static final long FIRST_AREA = 4;
    private static final int MOST_ON_A_GRID = 8;
    private static final long SPAN = 2L * SegmentGrid.LIMIT + 1;
    private static final int MIDDLE = 50;
    private static final int REACH = 4;

    private Interiors() {}

    /** Gives a building the room with this number on its grid. */
    static Scenery withRoom(Scenery building, int number) {
        SegmentGrid grid = building.at().grid();
        long gridNumber = SPAN * (grid.y() + SegmentGrid.LIMIT) + grid.x() + SegmentGrid.LIMIT;
        return building.leadingTo(doorway(new SegmentId(FIRST_AREA + gridNumber * MOST_ON_A_GRID + number)));
    }

    static SegmentGrid standsOn(SegmentId area) {
        long number = (area.value() - FIRST_AREA) / MOST_ON_A_GRID;
        return new SegmentGrid(
                World.SURFACE, (int) (number % SPAN) - SegmentGrid.LIMIT, (int) (number / SPAN) - SegmentGrid.LIMIT);
    }

    /** The way out of a room, if this grid has it and one of these buildings leads there. */
    static List<Scenery> doorOut(SegmentGrid inside, List<Scenery> outside) {
        SegmentTile doorway = doorway(inside.segment());
        return outside.stream()
                .filter(building ->
                        inside.equals(doorway.grid()) && building.leadsTo().equals(Optional.of(doorway)))
                .map(building -> Scenery.of(building.resource() + "-door", doorway.plus(0, 2), Scenery.Pose.NORTH)
                        .leadingTo(building.doorstep()))
                .toList();
    }

    /** One room, and a ring of empty grids around it. */
    static Optional<Grid> ground(SegmentGrid at) {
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

    /** Where a visitor arrives. */
    private static SegmentTile doorway(SegmentId area) {
        return new SegmentTile(area, MIDDLE, MIDDLE + REACH - 2);
    }
}
