package cairn.app.addon;

import cairn.app.addon.Sandbox.ApiFunction;
import cairn.app.screen.Screen;
import cairn.render.camera.ScreenPoint;
import cairn.render.ui.Box;
import cairn.render.ui.Canvas;
import cairn.render.ui.Font;
import cairn.session.scene.Position;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What an addon may draw. Places on the screen are points from the top left; places on the ground are tiles. */
final class DrawingApi {
    private static final int RING_SIDES = 24;
    private static final float THICKNESS = 2;
    private static final ScreenPoint BEHIND_THE_CAMERA = new ScreenPoint(Double.NaN, Double.NaN, 0);

    private final Screen screen;
    private @Nullable Canvas canvas;

    DrawingApi(Screen screen) {
        this.screen = screen;
    }

    Map<String, ApiFunction> functions() {
        return Map.of(
                "project", this::project,
                "redraw", ApiFunction.of(arguments -> screen.invalidate()),
                "line", ApiFunction.of(this::line),
                "box", ApiFunction.of(this::box),
                "text", ApiFunction.of(this::text),
                "ring", ApiFunction.of(this::ring));
    }

    /** Opens the canvas to addons for as long as {@code drawing} runs. */
    void lend(Canvas canvas, Runnable drawing) {
        this.canvas = canvas;
        drawing.run();
        this.canvas = null;
    }

    private Optional<Map<String, Double>> project(Arguments arguments) {
        float scale = screen.scale();
        return screen.world()
                .project(arguments.position(1), arguments.has(3) ? arguments.number(3) : 0)
                .map(point -> Map.of("x", point.x() / scale, "y", point.y() / scale));
    }

    private void line(Arguments arguments) {
        canvas().line(
                        arguments.length(1),
                        arguments.length(2),
                        arguments.length(3),
                        arguments.length(4),
                        THICKNESS,
                        arguments.color(5));
    }

    private void box(Arguments arguments) {
        Box box = new Box(arguments.length(1), arguments.length(2), arguments.length(3), arguments.length(4));
        canvas().fill(box, 0, arguments.color(5));
    }

    private void text(Arguments arguments) {
        canvas().text(arguments.length(1), arguments.length(2), arguments.text(3), Font.BODY, arguments.color(4));
    }

    private void ring(Arguments arguments) {
        Canvas open = canvas();
        Position centre = arguments.position(1);
        double radius = arguments.number(3);
        int color = arguments.color(4);
        float scale = open.scale();
        float[] points = new float[2 * (RING_SIDES + 1)];
        for (int side = 0; side <= RING_SIDES; side++) {
            double angle = 2 * Math.PI * side / RING_SIDES;
            Position onRing = centre.plus(new Position(radius * Math.cos(angle), radius * Math.sin(angle)));
            ScreenPoint point = screen.world().project(onRing, 0).orElse(BEHIND_THE_CAMERA);
            points[2 * side] = (float) point.x() / scale;
            points[2 * side + 1] = (float) point.y() / scale;
        }
        open.path(THICKNESS, color, points);
    }

    private Canvas canvas() {
        if (canvas == null) {
            throw new AddonException("drawing is only possible in a draw handler");
        }
        return canvas;
    }
}
