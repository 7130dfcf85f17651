package cairn.render.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.*;

import cairn.mapfile.palette.Palette;
import cairn.render.camera.CameraMode;
import cairn.render.camera.CameraRig;
import cairn.render.camera.ScreenPoint;
import cairn.render.terrain.TerrainRenderer;
import cairn.render.window.Screenshot;
import cairn.render.window.TestWindows;
import cairn.render.window.Window;
import cairn.session.scene.Position;
import cairn.session.scene.Scene;
import java.util.ArrayDeque;
import java.util.Queue;

/** A view in a small headless window. Its background work runs on the test's own thread, and only when asked. */
final class ViewFixture implements AutoCloseable {
    static final int WIDTH = 384;
    static final int HEIGHT = 240;
    static final double TICK = 1 / 60.0;

    private static final int MOST_TICKS = 500;

    final WorldView view;
    final CameraRig camera;

    private final Window window = TestWindows.openOrSkip(WIDTH, HEIGHT);
    private final Queue<Runnable> background = new ArrayDeque<>();
    private Scene scene = Scene.EMPTY;

    ViewFixture() {
        this(Palette.builtIn(), TerrainRenderer.MOST_BYTES);
    }

    ViewFixture(Palette palette, long cacheBytes) {
        view = new WorldView(palette, cacheBytes, background::add, () -> {});
        camera = view.camera();
        camera.setMode(CameraMode.RTS);
        tick(TICK);
    }

    /** One tick of this scene, with no background work. */
    void hand(Scene next) {
        scene = next;
        tick(TICK);
    }

    void show(Scene next) {
        scene = next;
        settle();
    }

    void show(Scene next, Position centre, double span) {
        scene = next;
        look(centre, span);
    }

    void look(Position centre, double span) {
        camera.focus(centre);
        camera.frame(span);
        settle();
    }

    /** Until the view is complete. The camera passes through the poses in between, as it does for a player. */
    void settle() {
        for (int ticks = 0; ticks == 0 || !view.isComplete(); ticks++) {
            assertThat(ticks).as("ticks until the view is complete").isLessThan(MOST_TICKS);
            work();
            tick(0.1);
        }
    }

    void work() {
        while (!background.isEmpty()) {
            background.remove().run();
        }
    }

    /** Nothing looks at these frames, so their pixels are not filled in. */
    void tick(double seconds) {
        view.update(scene, WIDTH, HEIGHT, seconds);
        if (view.needsRedraw()) {
            glEnable(GL_RASTERIZER_DISCARD);
            draw();
            glDisable(GL_RASTERIZER_DISCARD);
        }
    }

    Screenshot frame() {
        draw();
        return window.screenshot();
    }

    /** The colour of the ground at a place. */
    int colorAt(double x, double y) {
        ScreenPoint point = view.project(new Position(x, y), 0).orElseThrow();
        return frame().rgb((int) point.x(), (int) point.y());
    }

    long cellsUploaded() {
        return view.stats().cellBytesUploaded() / TerrainRenderer.CELL_BYTES;
    }

    private void draw() {
        window.beginFrame();
        view.draw();
        assertThat(glGetError()).isEqualTo(GL_NO_ERROR);
    }

    @Override
    public void close() {
        view.close();
        window.close();
    }
}
