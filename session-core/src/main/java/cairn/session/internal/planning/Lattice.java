package cairn.session.internal.planning;

import cairn.session.scene.Position;
import com.google.common.collect.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A window of points half a tile apart, searched with A*.
 *
 * <p>Tiles are too coarse for objects, which stand anywhere and are turned any way. These points include every tile's
 * centre, so a tunnel or a gap that is one tile wide stays open.
 */
final class Lattice {
    private static final int PER_TILE = 2;

    /** A diagonal move between two points this far from a footprint still keeps {@code OBJECT_CLEARANCE} from it. */
    private static final double POINT_CLEARANCE = 0.47;

    /** Prefers the point nearer to the target among equals, which saves most of the search on open ground. */
    private static final double TIE_BREAK = 1.001;

    private static final double DIAGONAL = Math.sqrt(2);

    private static final byte UNTESTED = 0;
    private static final byte FREE = 1;
    private static final byte BLOCKED = 2;

    /**
     * What a search found.
     *
     * @param corners from the start to the point nearest to the target that could be reached
     * @param detour how much longer it is than the same walk over open ground, in tiles
     */
    record Path(List<Position> corners, double detour) {
        Position end() {
            return corners.get(corners.size() - 1);
        }
    }

    private record Candidate(int point, float cost, double estimate) {}

    private final WalkableArea area;
    private final int left;
    private final int top;
    private final int width;
    private final int height;
    private final byte[] states;

    Lattice(WalkableArea area, TileBox window) {
        this.area = area;
        left = (int) Math.floor(window.left() * PER_TILE);
        top = (int) Math.floor(window.top() * PER_TILE);
        width = (int) Math.ceil(window.right() * PER_TILE) - left + 1;
        height = (int) Math.ceil(window.bottom() * PER_TILE) - top + 1;
        states = new byte[width * height];
        for (Polygon polygon : area.polygons()) {
            pointsIn(polygon.bounds().grown(POINT_CLEARANCE))
                    .filter(point -> polygon.distanceTo(positionOf(point)) < POINT_CLEARANCE)
                    .forEach(point -> states[point] = BLOCKED);
        }
    }

    /** The nearest free point within a radius that passes a test. */
    Optional<Position> nearestFree(Position to, double radius, Predicate<Position> wanted) {
        // It is nearly always close, so the circle starts small.
        for (double reach = 1; reach < 2 * radius; reach *= 2) {
            double limit = Math.min(reach, radius);
            Optional<Position> found = pointsIn(TileBox.between(to, to).grown(limit))
                    .filter(this::isFree)
                    .mapToObj(this::positionOf)
                    .filter(point -> point.distanceTo(to) <= limit)
                    .sorted(Comparator.comparingDouble(to::distanceTo))
                    .filter(wanted)
                    .findFirst();
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    /** The centres of up to {@code count} tiles that can be walked to from a free point, nearest first. */
    List<Position> tileCentresAround(Position start, int count) {
        List<Position> centres = new ArrayList<>();
        BitSet seen = new BitSet();
        seen.set(indexOf(start));
        Queue<Integer> queue = new ArrayDeque<>(List.of(indexOf(start)));
        while (!queue.isEmpty() && centres.size() < count) {
            int point = queue.remove();
            Position at = positionOf(point);
            if (at.equals(Position.centreOf(at.tileX(), at.tileY()))) {
                centres.add(at);
            }
            forFreeNeighbours(point, (next, step) -> {
                if (step <= 1.0 / PER_TILE && !seen.get(next)) { // A diagonal would count as one step.
                    seen.set(next);
                    queue.add(next);
                }
            });
        }
        return centres;
    }

    /** The shortest path from a free point to within {@code radius} of the target, or else to as near as can be. */
    Path search(Position start, Position target, double radius) {
        var costs = new float[states.length];
        var previous = new int[states.length];
        Arrays.fill(costs, Float.POSITIVE_INFINITY);
        var open = new PriorityQueue<>(Comparator.comparingDouble(Candidate::estimate));
        int first = indexOf(start);
        costs[first] = 0;
        open.add(new Candidate(first, 0, 0));
        int best = first;
        double bestGap = start.distanceTo(target);
        while (!open.isEmpty() && bestGap > radius) {
            Candidate current = open.remove();
            if (current.cost > costs[current.point]) {
                continue;
            }
            double gap = positionOf(current.point).distanceTo(target);
            if (gap < bestGap) {
                best = current.point;
                bestGap = gap;
            }
            forFreeNeighbours(current.point, (next, step) -> {
                float cost = (float) (current.cost + step);
                if (cost < costs[next] - 0.01f) { // Not for a saving that is only rounding.
                    costs[next] = cost;
                    previous[next] = current.point;
                    open.add(new Candidate(next, cost, cost + TIE_BREAK * octile(positionOf(next), target)));
                }
            });
        }
        return new Path(corners(first, best, previous), costs[best] - octile(start, positionOf(best)));
    }

    private List<Position> corners(int first, int last, int[] previous) {
        List<Position> corners = new ArrayList<>();
        int direction = 0;
        for (int point = last; point != first; point = previous[point]) {
            if (point - previous[point] != direction) {
                direction = point - previous[point];
                corners.add(positionOf(point));
            }
        }
        corners.add(positionOf(first));
        return Lists.reverse(corners);
    }

    private interface NeighbourVisitor {
        void visit(int point, double stepInTiles);
    }

    private void forFreeNeighbours(int point, NeighbourVisitor visitor) {
        int x = point % width;
        int y = point / width;
        for (int row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
            for (int column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
                int next = row * width + column;
                if (next != point && isFree(next)) {
                    visitor.visit(next, (row == y || column == x ? 1 : DIAGONAL) / PER_TILE);
                }
            }
        }
    }

    private boolean isFree(int point) {
        if (states[point] == UNTESTED) {
            Position at = positionOf(point);
            states[point] = area.isGroundClear(at.x(), at.y()) ? FREE : BLOCKED;
        }
        return states[point] == FREE;
    }

    private IntStream pointsIn(TileBox box) {
        int firstColumn = (int) Math.max(0, Math.ceil(box.left() * PER_TILE) - left);
        int firstRow = (int) Math.max(0, Math.ceil(box.top() * PER_TILE) - top);
        int columns = (int) Math.max(0, Math.min(width, Math.floor(box.right() * PER_TILE) - left + 1) - firstColumn);
        int rows = (int) Math.max(0, Math.min(height, Math.floor(box.bottom() * PER_TILE) - top + 1) - firstRow);
        return IntStream.range(0, columns * rows)
                .map(i -> (firstRow + i / columns) * width + firstColumn + i % columns);
    }

    private int indexOf(Position point) {
        return ((int) (point.y() * PER_TILE) - top) * width + (int) (point.x() * PER_TILE) - left;
    }

    private Position positionOf(int point) {
        return new Position((double) (left + point % width) / PER_TILE, (double) (top + point / width) / PER_TILE);
    }

    private static double octile(Position from, Position to) {
        double dx = Math.abs(from.x() - to.x());
        double dy = Math.abs(from.y() - to.y());
        return Math.max(dx, dy) + (DIAGONAL - 1) * Math.min(dx, dy);
    }
}
