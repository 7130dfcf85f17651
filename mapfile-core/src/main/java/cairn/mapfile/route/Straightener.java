package cairn.mapfile.route;

import cairn.mapfile.route.TileRaster.Point;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;

/** Shortens a path to a few straight lines, by skipping ahead as far as the line is clear. */
final class Straightener {
    private Straightener() {}

    /** @param path tiles with a clear line from each to the next */
    static List<Point> straighten(TileRaster raster, List<Point> path) {
        // Skipping ahead turns a little after each corner. Doing it again from the other end pulls the turn back.
        List<Point> forwards = skipAhead(raster, everyTile(path));
        List<Point> backwards = skipAhead(raster, everyTile(Lists.reverse(forwards)));
        return List.copyOf(skipAhead(raster, Lists.reverse(backwards)));
    }

    private static List<Point> everyTile(List<Point> corners) {
        List<Point> tiles = new ArrayList<>(corners.subList(0, 1));
        for (int i = 1; i < corners.size(); i++) {
            tiles.addAll(new TileLine(corners.get(i - 1), corners.get(i)).steps());
        }
        return tiles;
    }

    private static List<Point> skipAhead(TileRaster raster, List<Point> path) {
        List<Point> corners = new ArrayList<>(path.subList(0, 1));
        int at = 0;
        while (at < path.size() - 1) {
            at = farInSight(raster, path, at);
            corners.add(path.get(at));
        }
        return corners;
    }

    /** Doubles its stride until the line is blocked and then halves it, so that a long line takes few tests. */
    private static int farInSight(TileRaster raster, List<Point> path, int from) {
        int seen = from + 1;
        int blocked = path.size();
        for (int stride = 1; seen + 1 < blocked; stride = Math.min(2 * stride, path.size())) {
            int tried = Math.min(seen + stride, blocked == path.size() ? blocked - 1 : (seen + blocked) / 2);
            if (raster.isClear(path.get(from), path.get(tried))) {
                seen = tried;
            } else {
                blocked = tried;
            }
        }
        return seen;
    }
}
