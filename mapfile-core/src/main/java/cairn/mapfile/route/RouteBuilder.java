package cairn.mapfile.route;

import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.note.Entrance;
import cairn.mapfile.route.RegionGraph.Node;
import cairn.mapfile.route.Route.Waypoint;
import cairn.mapfile.route.TileRaster.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Turns a path of regions into straight walks, with a small search tile by tile wherever something is in the way. */
final class RouteBuilder {
    /** On a walk through so few regions their centres are too coarse a guide, so it is searched whole. */
    private static final int SHORT_WALK = 24;

    private static final int SHORT_WALK_MARGIN = 3 * Region.BLOCK;

    /** A longer walk is searched this many regions at a time. */
    private static final int STRETCH = 4;

    /** The estimate's weight on a short walk. Slightly over 1, so that of many equally short paths only one is followed. */
    private static final float EXACT = 1.001f;

    /** The estimate's weight on a long walk. It makes detours, most of which straightening removes. */
    private static final float HASTY = 1.3f;

    private final RegionGraph graph;
    private final List<Waypoint> waypoints = new ArrayList<>();

    /** How the next walk is reached. */
    private Optional<Entrance> entrance = Optional.empty();

    private RouteBuilder(RegionGraph graph) {
        this.graph = graph;
    }

    static Route build(RegionGraph graph, SegmentTile start, List<Node> path, SegmentTile goal) {
        RouteBuilder builder = new RouteBuilder(graph);
        List<SegmentTile> guides = new ArrayList<>(List.of(start));
        for (Node node : path) {
            if (node.passage != null) {
                guides.add(node.passage.from());
                builder.addWalk(guides);
                builder.entrance = Optional.of(node.passage.entrance());
                guides = new ArrayList<>(List.of(node.passage.to()));
            }
            guides.add(node.centre);
        }
        guides.add(goal);
        builder.addWalk(guides);
        return new Route(builder.waypoints);
    }

    /** @param guides the walk's first tile, the centres of the regions that it passes, and its last tile */
    private void addWalk(List<SegmentTile> guides) {
        SegmentId segment = guides.get(0).segment();
        TileRaster raster = graph.raster(segment);
        List<Point> corners = Straightener.straighten(
                raster,
                connect(
                        raster,
                        guides.stream()
                                .map(tile -> new Point(tile.x(), tile.y()))
                                .toList()));
        for (Point corner : corners) {
            waypoints.add(new Waypoint(new SegmentTile(segment, corner.x(), corner.y()), entrance));
            entrance = Optional.empty();
        }
    }

    private static List<Point> connect(TileRaster raster, List<Point> guides) {
        boolean isShort = guides.size() <= SHORT_WALK;
        int stride = isShort ? SHORT_WALK : STRETCH;
        List<Point> path = new ArrayList<>(guides.subList(0, 1));
        for (int first = 0; first < guides.size() - 1; first += stride) {
            List<Point> stretch = guides.subList(first, Math.min(first + stride + 1, guides.size()));
            Point from = stretch.get(0);
            Point to = stretch.get(stretch.size() - 1);
            if (raster.isClear(from, to)) {
                path.add(to);
            } else {
                // A margin of one block takes in all of each region, so there is a way.
                TileSearch search = isShort
                        ? new TileSearch(raster, stretch, SHORT_WALK_MARGIN, EXACT)
                        : new TileSearch(raster, stretch, Region.BLOCK, HASTY);
                path.addAll(search.find(from, to).orElseThrow());
            }
        }
        return path;
    }
}
