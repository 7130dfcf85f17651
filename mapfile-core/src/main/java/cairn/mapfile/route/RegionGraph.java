package cairn.mapfile.route;

import static cairn.mapfile.grid.Grid.SIDE;
import static cairn.mapfile.route.Region.BLOCK;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.internal.entrance.Passage;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The regions of a map as one search sees them. Grids are loaded as the search reaches them. Not thread-safe. */
final class RegionGraph {
    /** A region in its place, with what the search has learnt of it. */
    static final class Node {
        private final LoadedGrid grid;
        private final Region region;
        final SegmentTile centre;

        float cost = Float.POSITIVE_INFINITY;

        @Nullable
        Node previous;
        /** How the search came from the previous node, if not on foot. */
        @Nullable
        Passage passage;

        boolean expanded;
        boolean reachesGoal;

        private Node(LoadedGrid grid, Region region, SegmentTile centre) {
            this.grid = grid;
            this.region = region;
            this.centre = centre;
        }
    }

    private static final class LoadedGrid {
        final SegmentTile corner;
        final GridRegions regions;
        final @Nullable Node[] nodes;

        LoadedGrid(SegmentGrid at, GridRegions regions) {
            corner = at.corner();
            this.regions = regions;
            nodes = new Node[regions.count()];
        }

        boolean holds(int x, int y) {
            return x >= corner.x() && x < corner.x() + SIDE && y >= corner.y() && y < corner.y() + SIDE;
        }

        int numberAt(int x, int y) {
            return regions.numberAt(x - corner.x(), y - corner.y());
        }

        /** The node of a region in the block that holds the tile. */
        Node node(int number, int x, int y) {
            Node node = nodes[number];
            if (node == null) {
                Region region = regions.get(number);
                int centreX = x - Math.floorMod(x, BLOCK) + region.centreX;
                int centreY = y - Math.floorMod(y, BLOCK) + region.centreY;
                node = new Node(this, region, new SegmentTile(corner.segment(), centreX, centreY));
                nodes[number] = node;
            }
            return node;
        }
    }

    private final Function<SegmentGrid, GridRegions> prepared;
    private final Map<SegmentGrid, LoadedGrid> grids = new HashMap<>();

    RegionGraph(Function<SegmentGrid, GridRegions> prepared) {
        this.prepared = prepared;
    }

    /** Empty for a blocked tile. */
    Optional<Node> nodeAt(SegmentTile tile) {
        LoadedGrid grid = gridAt(tile);
        int number = grid.numberAt(tile.x(), tile.y());
        return number == GridRegions.NONE ? Optional.empty() : Optional.of(grid.node(number, tile.x(), tile.y()));
    }

    /** The tile itself if it is open, or else the nearest open one that is at most {@code reach} away on each axis. */
    Optional<SegmentTile> openTileNear(SegmentTile tile, int reach) {
        TileRaster raster = raster(tile.segment());
        if (raster.isOpen(tile.x(), tile.y())) {
            return Optional.of(tile);
        }
        int side = 2 * reach + 1;
        return IntStream.range(0, side * side)
                .mapToObj(i -> tile.plus(i % side - reach, i / side - reach))
                .filter(near -> raster.isOpen(near.x(), near.y()))
                .min(Comparator.comparingDouble(tile::distanceTo));
    }

    /** The regions that one can step into, in the block that lies one over in exactly one of x and y. */
    void forEachBeside(Node node, int dx, int dy, Consumer<Node> action) {
        if (!node.region.reachesEdge(dx, dy)) {
            return;
        }
        int x = node.centre.x() + dx * BLOCK;
        int y = node.centre.y() + dy * BLOCK;
        LoadedGrid grid = node.grid.holds(x, y) ? node.grid : gridAt(node.centre.plus(dx * BLOCK, dy * BLOCK));
        int block = GridRegions.blockAt(x - grid.corner.x(), y - grid.corner.y());
        for (int number = grid.regions.firstIn(block); number < grid.regions.firstIn(block + 1); number++) {
            if (node.region.touches(grid.regions.get(number), dx, dy)) {
                action.accept(grid.node(number, x, y));
            }
        }
    }

    TileRaster raster(SegmentId segment) {
        return new TileRaster() {
            private @Nullable LoadedGrid last;

            @Override
            public boolean isOpen(int x, int y) {
                if (last == null || !last.holds(x, y)) {
                    last = gridAt(new SegmentTile(segment, x, y));
                }
                return last.numberAt(x, y) != GridRegions.NONE;
            }
        };
    }

    private LoadedGrid gridAt(SegmentTile tile) {
        return grids.computeIfAbsent(tile.grid(), at -> new LoadedGrid(at, prepared.apply(at)));
    }
}
