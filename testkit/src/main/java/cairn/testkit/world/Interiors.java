package cairn.testkit.world;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.grid.Grid;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The insides of buildings. Each floor is an area of its own, numbered by its building's grid and place on that grid. */
final class Interiors {
    private static final long FIRST_AREA = 4;
    private static final int MOST_ON_A_GRID = 8;
    private static final long SPAN = 2L * SegmentGrid.LIMIT + 1;
    private static final int MIDDLE = 50;
    private static final int REACH = 4;

    private static final int FLOORS = 3;
    private static final int UPSTAIRS = 1;
    private static final int CELLAR = 2;
    private static final String ARCH = "gfx/terobjs/arch/";

    private Interiors() {}

    /** Gives a building the room with this number on its grid. */
    static Scenery withRoom(Scenery building, int number) {
        SegmentGrid grid = building.at().grid();
        long gridNumber = SPAN * (grid.y() + SegmentGrid.LIMIT) + grid.x() + SegmentGrid.LIMIT;
        return building.leadingTo(doorway(new SegmentId(FIRST_AREA + (gridNumber * MOST_ON_A_GRID + number) * FLOORS)));
    }

    static SegmentGrid standsOn(SegmentId area) {
        long number = (area.value() - FIRST_AREA) / FLOORS / MOST_ON_A_GRID;
        return new SegmentGrid(
                World.SURFACE, (int) (number % SPAN) - SegmentGrid.LIMIT, (int) (number / SPAN) - SegmentGrid.LIMIT);
    }

    /** The ways out of a room, the outer door first, if this grid has the room and one of these buildings holds it. */
    static List<Scenery> waysOut(SegmentGrid inside, List<Scenery> outside) {
        long area = inside.segment().value();
        SegmentTile doorway = doorway(new SegmentId(area - (area - FIRST_AREA) % FLOORS));
        return outside.stream()
                .filter(building -> building.leadsTo().equals(Optional.of(doorway)))
                .flatMap(building -> waysInside(building, doorway))
                .filter(way -> way.at().grid().equals(inside))
                .toList();
    }

    /** Only a stonestead has an upper floor and a cellar. */
    private static Stream<Scenery> waysInside(Scenery building, SegmentTile doorway) {
        Scenery door = Scenery.of(building.resource() + "-door", doorway.plus(0, 2), Scenery.Pose.NORTH)
                .leadingTo(building.doorstep());
        if (!building.resource().endsWith("stonestead")) {
            return Stream.of(door);
        }
        SegmentTile stairs = doorway.plus(-4, -6);
        SegmentTile hatch = doorway.plus(3, -5);
        return Stream.of(
                door,
                flight("upstairs", stairs, onFloor(UPSTAIRS, stairs)),
                flight("downstairs", onFloor(UPSTAIRS, stairs), stairs),
                flight("cellardoor", hatch, onFloor(CELLAR, hatch)),
                flight("cellarstairs", onFloor(CELLAR, hatch), hatch));
    }

    private static Scenery flight(String name, SegmentTile at, SegmentTile otherEnd) {
        return Scenery.of(ARCH + name, at).leadingTo(otherEnd.plus(0, 2));
    }

    private static SegmentTile onFloor(int floor, SegmentTile onGroundFloor) {
        return new SegmentTile(
                new SegmentId(onGroundFloor.segment().value() + floor), onGroundFloor.x(), onGroundFloor.y());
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
