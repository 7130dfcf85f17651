package cairn.mapfile.route;

import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.GridBounds;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.internal.entrance.OpenDistances.Metric;
import cairn.mapfile.palette.Palette;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.PriorityQueue;
import java.util.regex.Pattern;

/** The oracle for routes: A* tile by tile over one segment, with the rules of the ground written out afresh. */
public final class PlainAStar {
    private static final Pattern STOPS_A_WALKER = Pattern.compile("gfx/tiles/(nil|cave|rocks/.*|deep|odeep|odeeper)");
    private static final Pattern CARRIES_A_BOAT = Pattern.compile("gfx/tiles/(water.*|owater.*|deep|odeep)");

    private record Step(int x, int y, float cost, float estimate) {}

    private final MapSnapshot map;
    private final SegmentId segment;
    private final TravelMode mode;
    private final GridBounds bounds;
    private final Palette palette = Palette.builtIn();
    private final boolean[][] openByGrid;

    public PlainAStar(MapSnapshot map, SegmentId segment, TravelMode mode) {
        this.map = map;
        this.segment = segment;
        this.mode = mode;
        bounds = map.segment(segment).orElseThrow().bounds();
        openByGrid = new boolean[bounds.width() * bounds.height()][];
    }

    /** The length of the shortest walk in steps to the eight neighbours, cutting no corner. */
    public OptionalDouble length(SegmentTile from, SegmentTile to) {
        float[][] costs = new float[openByGrid.length][];
        PriorityQueue<Step> frontier = new PriorityQueue<>(Comparator.comparingDouble(Step::estimate));
        if (isOpen(from.x(), from.y()) && isOpen(to.x(), to.y())) {
            costsOfGrid(costs, from.x(), from.y())[tileAt(from.x(), from.y())] = 0;
            frontier.add(new Step(from.x(), from.y(), 0, 0));
        }
        for (Step at = frontier.poll(); at != null; at = frontier.poll()) {
            if (at.x == to.x() && at.y == to.y()) {
                return OptionalDouble.of(at.cost);
            }
            if (at.cost > costsOfGrid(costs, at.x, at.y)[tileAt(at.x, at.y)]) {
                continue;
            }
            for (int i = 0; i < 9; i++) {
                int x = at.x + i % 3 - 1;
                int y = at.y + i / 3 - 1;
                if (isOpen(x, y) && (i % 2 == 1 || (isOpen(x, at.y) && isOpen(at.x, y)))) {
                    float cost = at.cost + (float) Metric.OCTILE.of(x - at.x, y - at.y);
                    float[] known = costsOfGrid(costs, x, y);
                    if (cost < known[tileAt(x, y)] - 0.05f) {
                        known[tileAt(x, y)] = cost;
                        frontier.add(new Step(x, y, cost, cost + (float) Metric.OCTILE.of(to.x() - x, to.y() - y)));
                    }
                }
            }
        }
        return OptionalDouble.empty();
    }

    /** Whether every point of the straight line between two tiles' centres is on open ground. */
    public boolean canWalkStraight(SegmentTile from, SegmentTile to) {
        int samples = 1 + (int) (16 * from.distanceTo(to));
        for (int i = 0; i <= samples; i++) {
            double x = from.x() + 0.5 + (double) (to.x() - from.x()) * i / samples;
            double y = from.y() + 0.5 + (double) (to.y() - from.y()) * i / samples;
            if (!isOpen((int) Math.floor(x), (int) Math.floor(y))) {
                return false;
            }
        }
        return true;
    }

    public boolean isOpen(int x, int y) {
        if (!bounds.contains(Math.floorDiv(x, Grid.SIDE), Math.floorDiv(y, Grid.SIDE))) {
            return false;
        }
        int grid = gridAt(x, y);
        if (openByGrid[grid] == null) {
            openByGrid[grid] = openTiles(new SegmentTile(segment, x, y).grid());
        }
        return openByGrid[grid][tileAt(x, y)];
    }

    private float[] costsOfGrid(float[][] costs, int x, int y) {
        int grid = gridAt(x, y);
        if (costs[grid] == null) {
            costs[grid] = new float[Grid.TILES];
            Arrays.fill(costs[grid], Float.POSITIVE_INFINITY);
        }
        return costs[grid];
    }

    private int gridAt(int x, int y) {
        return Math.floorDiv(x, Grid.SIDE)
                - bounds.minX()
                + (Math.floorDiv(y, Grid.SIDE) - bounds.minY()) * bounds.width();
    }

    private static int tileAt(int x, int y) {
        return Math.floorMod(x, Grid.SIDE) + Math.floorMod(y, Grid.SIDE) * Grid.SIDE;
    }

    private boolean[] openTiles(SegmentGrid at) {
        boolean[] open = new boolean[Grid.TILES];
        Optional<Grid> found = map.grid(at).value();
        if (found.isEmpty()) {
            return open;
        }
        Grid grid = found.get();
        Grid[] square = new Grid[4];
        Arrays.setAll(square, i -> map.grid(at.plus(i % 2, i / 2)).value().orElse(null));
        boolean[] allowed = new boolean[grid.palette().size()];
        float[] limits = new float[allowed.length];
        for (int i = 0; i < allowed.length; i++) {
            String name = grid.palette().get(i).name();
            allowed[i] = mode == TravelMode.BOAT
                    ? CARRIES_A_BOAT.matcher(name).matches()
                    : !STOPS_A_WALKER.matcher(name).matches();
            limits[i] = palette.ground(name).cliffHeight() + 0.01f;
        }
        for (int i = 0; i < Grid.TILES; i++) {
            int tileset = grid.paletteIndex(i);
            open[i] = allowed[tileset] && !isCliff(square, i % Grid.SIDE, i / Grid.SIDE, limits[tileset]);
        }
        return open;
    }

    private static boolean isCliff(Grid[] square, int x, int y, float limit) {
        float[] round = {
            height(square, x, y), height(square, x + 1, y), height(square, x + 1, y + 1), height(square, x, y + 1)
        };
        for (int i = 0; i < 4; i++) {
            if (Math.abs(round[i] - round[(i + 1) % 4]) > limit) {
                return true;
            }
        }
        return false;
    }

    private static float height(Grid[] square, int x, int y) {
        Grid grid = square[x / Grid.SIDE + y / Grid.SIDE * 2];
        return grid == null ? Float.NaN : grid.heights().at(tileAt(x, y));
    }
}
