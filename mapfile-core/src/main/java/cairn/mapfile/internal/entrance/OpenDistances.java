package cairn.mapfile.internal.entrance;

import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.coord.Tiles;
import cairn.mapfile.note.LocatedEntrance;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.primitives.Longs;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;

/** How far tiles would be from an origin if nothing were in the way, going through entrances wherever that is shorter. */
public final class OpenDistances {
    /** The length of a step of so many tiles east and south. */
    public interface Metric {
        Metric STRAIGHT = (dx, dy) -> Math.sqrt(dx * dx + dy * dy);

        /** In steps to the eight neighbouring tiles. */
        Metric OCTILE = (dx, dy) -> {
            double width = Math.abs(dx);
            double height = Math.abs(dy);
            return width > height ? width + (Math.sqrt(2) - 1) * height : height + (Math.sqrt(2) - 1) * width;
        };

        double of(double dx, double dy);
    }

    /** The origin, or the far side of an entrance with its distance from the origin. */
    private record Start(SegmentTile tile, double distance) {}

    private final Metric metric;
    private final ListMultimap<SegmentId, Start> starts = ArrayListMultimap.create();

    private OpenDistances(Metric metric) {
        this.metric = metric;
    }

    /** As the crow flies. */
    public static OpenDistances straightFrom(SegmentTile origin, List<LocatedEntrance> entrances) {
        return from(origin, Passage.bothWays(entrances), Metric.STRAIGHT);
    }

    /** Dijkstra's algorithm over the entrances. Those that shorten nothing, such as a house's door seen from inside, drop out. */
    public static OpenDistances from(SegmentTile origin, List<Passage> passages, Metric metric) {
        OpenDistances distances = new OpenDistances(metric);
        ListMultimap<SegmentId, Passage> leaving =
                Multimaps.index(passages, passage -> passage.from().segment());
        PriorityQueue<Start> queue = new PriorityQueue<>(Comparator.comparingDouble(Start::distance));
        for (Start start = new Start(origin, 0); start != null; start = queue.poll()) {
            if (start.distance < distances.to(start.tile)) {
                distances.starts.put(start.tile.segment(), start);
                for (Passage passage : leaving.get(start.tile.segment())) {
                    double through = distances.via(start, passage.from()) + Passage.COST;
                    if (through < distances.to(passage.to())) {
                        queue.add(new Start(passage.to(), through));
                    }
                }
            }
        }
        return distances;
    }

    public boolean reaches(SegmentId segment) {
        return starts.containsKey(segment);
    }

    /** Infinite in a segment that no entrances connect with the origin's. */
    public double to(SegmentTile tile) {
        double least = Double.POSITIVE_INFINITY;
        for (Start start : starts.get(tile.segment())) {
            least = Math.min(least, via(start, tile));
        }
        return least;
    }

    /** To a cell's nearest tile. */
    public double to(CellKey cell) {
        double least = Double.POSITIVE_INFINITY;
        for (Start start : starts.get(cell.segment())) {
            least = Math.min(least, via(start, cell));
        }
        return least;
    }

    /** Where the last straight stretch to a tile begins: at the origin, or at an entrance in the tile's segment. */
    public Optional<SegmentTile> approach(SegmentTile tile) {
        return starts.get(tile.segment()).stream()
                .min(Comparator.comparingDouble(start -> via(start, tile)))
                .map(Start::tile);
    }

    /** Gives the same answers within one grid, and gives them sooner where a segment has many entrances. */
    public OpenDistances within(SegmentGrid grid) {
        CellKey cell = CellKey.containing(grid, 0);
        double farthest = to(cell) + metric.of(Tiles.PER_GRID, Tiles.PER_GRID);
        OpenDistances near = new OpenDistances(metric);
        starts.get(grid.segment()).stream()
                .filter(start -> via(start, cell) <= farthest)
                .forEach(start -> near.starts.put(grid.segment(), start));
        return near;
    }

    private double via(Start start, SegmentTile tile) {
        return start.distance + metric.of((double) tile.x() - start.tile.x(), (double) tile.y() - start.tile.y());
    }

    private double via(Start start, CellKey cell) {
        return start.distance
                + metric.of(gap(start.tile.x(), cell.x(), cell.size()), gap(start.tile.y(), cell.y(), cell.size()));
    }

    private static double gap(long tile, long firstGrid, long grids) {
        long first = firstGrid * Tiles.PER_GRID;
        return (double) (Longs.constrainToRange(tile, first, first + grids * Tiles.PER_GRID - 1) - tile);
    }
}
