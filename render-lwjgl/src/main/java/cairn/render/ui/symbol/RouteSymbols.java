package cairn.render.ui.symbol;

import cairn.render.ui.Canvas;

/** How a route and its goal look, in the world and on the maps. */
public final class RouteSymbols {
    private static final int EDGE = 0x90101418;

    private RouteSymbols() {}

    /** Takes points as {@link Canvas#path} does. */
    public static void drawLine(Canvas canvas, int color, float... points) {
        canvas.path(4, EDGE, points);
        canvas.path(2, color, points);
    }

    public static void drawGoal(Canvas canvas, float x, float y, int color) {
        canvas.ring(x, y, 6, 6, 4, EDGE);
        canvas.ring(x, y, 6, 6, 2, color);
        canvas.disc(x, y, 2, color);
    }
}
