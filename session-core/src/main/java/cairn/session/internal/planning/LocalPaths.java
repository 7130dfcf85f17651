package cairn.session.internal.planning;

import static cairn.session.internal.planning.StepPlan.SAME_PLACE;

import cairn.session.scene.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds short ways round the objects in sight, as a few straight walks. One thread only. */
final class LocalPaths {

    /** Most ways round are found in a small window. The large one holds a village's palisade. In tiles. */
    private static final int SMALL_MARGIN = 16;

    private static final int LARGE_MARGIN = 96;

    /** A path that leaves the small window has at least this detour, so one with less is the shortest of all. */
    private static final double PROVEN_DETOUR = 0.8 * SMALL_MARGIN;

    /** A target inside a building is replaced by the nearest free point within this many tiles. */
    private static final int TARGET_REACH = 12;

    private static final int START_REACH = 3;

    /** A target in a pocket between objects counts as reached this much farther off. Less than a wall is thick. */
    private static final double POCKET_TOLERANCE = 1.5;

    private static final int CORNERS_AHEAD = 40;

    private final WalkableArea area;

    LocalPaths(WalkableArea area) {
        this.area = area;
    }

    /**
     * The points to walk through, without the start: none if the walker is as near as it can get. Empty if it is cut
     * off from the target.
     *
     * @param slack how much farther off than the nearest free point the walk may end
     */
    Optional<List<Position>> find(Position from, Position target, double slack) {
        if (from.distanceTo(target) <= SAME_PLACE) {
            return Optional.of(List.of());
        }
        if (area.isClear(from, target)) {
            return Optional.of(List.of(target));
        }
        var lattice = new Lattice(area, TileBox.between(from, target).grown(SMALL_MARGIN));
        Optional<Position> start = lattice.nearestFree(from, START_REACH, point -> area.leadsAway(from, point));
        Optional<Double> gap =
                lattice.nearestFree(target, TARGET_REACH, point -> true).map(target::distanceTo);
        if (start.isEmpty() || gap.isEmpty()) {
            return Optional.empty();
        }
        double radius = gap.get() + slack;
        Lattice.Path path = lattice.search(start.get(), target, radius);
        if (path.end().distanceTo(target) > radius || path.detour() > PROVEN_DETOUR) {
            path = new Lattice(area, TileBox.between(from, target).grown(LARGE_MARGIN))
                    .search(start.get(), target, radius);
        }
        if (path.end().distanceTo(target) > radius + POCKET_TOLERANCE) {
            return Optional.empty();
        }
        List<Position> corners = new ArrayList<>(path.corners());
        if (area.isClear(path.end(), target)) {
            corners.add(target);
        }
        return Optional.of(straighten(from, corners));
    }

    /** For a character on a blocked tile, such as a swimmer: the nearest point where it could stand. */
    Optional<Position> wayOut(Position from, int reach) {
        return new Lattice(area, TileBox.between(from, from).grown(reach))
                .nearestFree(from, reach, point -> area.leadsAway(from, point));
    }

    /** Where a group's member stands: each on its own tile, and all on the goal's side of any wall. */
    Position slotAround(Position goal, int slot) {
        if (slot == 0) {
            return goal;
        }
        var lattice = new Lattice(area, TileBox.between(goal, goal).grown(SMALL_MARGIN));
        return lattice.nearestFree(goal, TARGET_REACH, point -> true)
                .map(start -> lattice.tileCentresAround(start, slot + 1))
                .filter(centres -> !centres.isEmpty())
                .map(centres -> centres.get(slot % centres.size()))
                .orElse(goal);
    }

    /** From each point goes to the farthest corner that can be seen. */
    private List<Position> straighten(Position from, List<Position> corners) {
        List<Position> points = new ArrayList<>();
        Position here = from;
        int next = 0;
        while (next < corners.size()) {
            int farthest = Math.min(corners.size() - 1, next + CORNERS_AHEAD);
            while (farthest > next && !area.isClear(here, corners.get(farthest))) {
                farthest--;
            }
            if (here.distanceTo(corners.get(farthest)) > SAME_PLACE) {
                here = corners.get(farthest);
                points.add(here);
            }
            next = farthest + 1;
        }
        return points;
    }
}
