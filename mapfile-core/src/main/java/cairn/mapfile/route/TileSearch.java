package cairn.mapfile.route;

import cairn.mapfile.internal.entrance.OpenDistances.Metric;
import cairn.mapfile.route.TileRaster.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;

/** One A* search over the tiles of a rectangle. A diagonal step needs both tiles beside it to be open. */
final class TileSearch {
    private static final float EXPANDED = -1;

    private record Step(Point tile, float cost, float estimate, Optional<Step> previous) implements Comparable<Step> {
        @Override
        public int compareTo(Step other) {
            return Float.compare(estimate, other.estimate);
        }
    }

    private final TileRaster raster;
    private final float estimateWeight;
    private final int left;
    private final int top;
    private final int width;
    private final int height;
    private final PriorityQueue<Step> frontier = new PriorityQueue<>();

    /** The least cost found to each tile, counted from 1 so that 0 means not reached; or {@link #EXPANDED}. */
    private final float[] costs;

    /**
     * Searches the rectangle that the tiles span, and a margin round it.
     *
     * @param estimateWeight how many times as long as the shortest the path may be; more is quicker
     */
    TileSearch(TileRaster raster, List<Point> span, int margin, float estimateWeight) {
        this.estimateWeight = estimateWeight;
        this.raster = raster;
        IntSummaryStatistics xs = span.stream().mapToInt(Point::x).summaryStatistics();
        IntSummaryStatistics ys = span.stream().mapToInt(Point::y).summaryStatistics();
        left = xs.getMin() - margin;
        top = ys.getMin() - margin;
        width = xs.getMax() + margin - left + 1;
        height = ys.getMax() + margin - top + 1;
        costs = new float[Math.multiplyExact(width, height)];
    }

    /** Every tile on the way, both ends included. */
    Optional<List<Point>> find(Point from, Point to) {
        if (raster.isOpen(from.x(), from.y()) && raster.isOpen(to.x(), to.y())) {
            costs[index(from.x(), from.y())] = 1;
            frontier.add(new Step(from, 1, 0, Optional.empty()));
        }
        for (Step step = frontier.poll(); step != null; step = frontier.poll()) {
            if (step.tile.equals(to)) {
                return Optional.of(tilesUpTo(step));
            }
            int at = index(step.tile.x(), step.tile.y());
            if (step.cost == costs[at]) {
                costs[at] = EXPANDED;
                expand(step, to);
            }
        }
        return Optional.empty();
    }

    private void expand(Step step, Point to) {
        int x = step.tile.x();
        int y = step.tile.y();
        int west = isOpen(x - 1, y) ? -1 : 0;
        int east = isOpen(x + 1, y) ? 1 : 0;
        int north = isOpen(x, y - 1) ? -1 : 0;
        int south = isOpen(x, y + 1) ? 1 : 0;
        Optional<Step> previous = Optional.of(step);
        for (int dy = north; dy <= south; dy++) {
            for (int dx = west; dx <= east; dx++) {
                int at = index(x + dx, y + dy);
                float cost = step.cost + (float) Metric.OCTILE.of(dx, dy);
                boolean isBetter = costs[at] == 0 || cost < costs[at] - 0.01f;
                if (isBetter && (dx == 0 || dy == 0 || raster.isOpen(x + dx, y + dy))) {
                    costs[at] = cost;
                    float rest = estimateWeight * (float) Metric.OCTILE.of(to.x() - x - dx, to.y() - y - dy);
                    frontier.add(new Step(new Point(x + dx, y + dy), cost, cost + rest, previous));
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

    private static List<Point> tilesUpTo(Step last) {
        List<Point> tiles = new ArrayList<>();
        for (Optional<Step> step = Optional.of(last); step.isPresent(); step = step.get().previous) {
            tiles.add(step.get().tile);
        }
        Collections.reverse(tiles);
        return tiles;
    }
}
