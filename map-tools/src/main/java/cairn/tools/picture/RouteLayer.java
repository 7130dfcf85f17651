package cairn.tools.picture;

import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.route.Route;
import java.util.ArrayList;
import java.util.List;

/** Draws the part of a route that lies in a picture's segment. Where the picture shows no ground, it shows no route. */
final class RouteLayer {
    private static final int LINE = 0xff3355;
    private static final int RIM = 0xffffff;
    private static final double LINE_RADIUS = 1.6;
    private static final double END_RADIUS = 5;
    private static final double RIM_WIDTH = 1.2;

    /** In pixels. A dot is a stroke of no length. */
    private record Stroke(double x0, double y0, double x1, double y1, double radius) {
        double distanceTo(double x, double y) {
            double dx = x1 - x0;
            double dy = y1 - y0;
            double along = ((x - x0) * dx + (y - y0) * dy) / Math.max(1e-9, dx * dx + dy * dy);
            along = Math.max(0, Math.min(1, along));
            return Math.hypot(x - x0 - along * dx, y - y0 - along * dy);
        }
    }

    private final List<Stroke> strokes = new ArrayList<>();
    private final PictureBounds bounds;

    RouteLayer(Route route, PictureBounds bounds) {
        this.bounds = bounds;
        for (List<SegmentTile> walk : route.walks()) {
            if (walk.get(0).segment().equals(bounds.segment().id())) {
                add(walk.get(0), walk.get(0), END_RADIUS);
                for (int i = 1; i < walk.size(); i++) {
                    add(walk.get(i - 1), walk.get(i), LINE_RADIUS);
                }
                add(walk.get(walk.size() - 1), walk.get(walk.size() - 1), END_RADIUS);
            }
        }
    }

    private void add(SegmentTile from, SegmentTile to, double radius) {
        strokes.add(new Stroke(pixel(from.x()), pixel(from.y()), pixel(to.x()), pixel(to.y()), radius));
    }

    private double pixel(int tile) {
        return (tile + 0.5) / (1 << bounds.level()) - 0.5;
    }

    void draw(PixelBuffer buffer) {
        strokes.forEach(stroke -> draw(stroke, stroke.radius + RIM_WIDTH, RIM, buffer));
        strokes.forEach(stroke -> draw(stroke, stroke.radius, LINE, buffer));
    }

    private static void draw(Stroke stroke, double radius, int rgb, PixelBuffer buffer) {
        int top = (int) Math.max(buffer.top(), Math.min(stroke.y0, stroke.y1) - radius - 2);
        int bottom = (int) Math.min(buffer.bottom(), Math.max(stroke.y0, stroke.y1) + radius + 2);
        int left = (int) Math.max(buffer.left(), Math.min(stroke.x0, stroke.x1) - radius - 2);
        int right = (int) Math.min(buffer.right(), Math.max(stroke.x0, stroke.x1) + radius + 2);
        for (int y = top; y < bottom; y++) {
            int x = left;
            while (x < right) {
                double outside = stroke.distanceTo(x, y) - radius - 0.5;
                if (buffer.isPainted(x, y)) {
                    buffer.plot(x, y, rgb, -outside);
                }
                // No pixel nearer than this one's distance from the stroke can be in it.
                x += Math.max(1, (int) outside);
            }
        }
    }
}
