package cairn.app.screen;

import cairn.mapfile.palette.Palette;
import cairn.mapfile.resource.Resources;
import cairn.render.camera.Viewpoint;
import cairn.render.mapview.edit.MarkerSpreadsheets;
import cairn.render.panel.Hud;
import cairn.render.settings.Layer;
import cairn.render.settings.Settings;
import cairn.render.ui.Canvas;
import cairn.render.ui.NanoCanvas;
import cairn.render.view.WorldView;
import cairn.render.window.DisplayException;
import cairn.render.window.Screenshot;
import cairn.session.SessionEvent;
import cairn.session.scene.Scene;
import cairn.session.scene.SceneObject;
import cairn.tools.marker.MarkerSheets;
import com.google.common.base.Ticker;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The world with the panels over it, on one display. It knows whether a new frame would differ from the last. */
public final class Screen implements AutoCloseable {
    private final Display display;
    private final WorldView world;
    private final Hud hud;
    private Consumer<Canvas> overlay = canvas -> {};
    private @Nullable NanoCanvas canvas;
    private boolean stale = true;

    public Screen(
            Display display,
            Resources resources,
            Palette palette,
            Executor background,
            Function<Hud.Setup, Hud> panels) {
        this.display = display;
        world = new WorldView(palette, background, display::wake);
        hud = panels.apply(new Hud.Setup(
                display.settings(),
                viewpoint(),
                palette,
                resources,
                background,
                display::wake,
                display,
                Ticker.systemTicker()));
        hud.useSpreadsheets(new MarkerSpreadsheets(MarkerSheets::write, MarkerSheets::importFile));
        world.bindKeys(hud.keys());
    }

    public Display display() {
        return display;
    }

    public WorldView world() {
        return world;
    }

    public Viewpoint viewpoint() {
        return new CameraViewpoint(world.camera());
    }

    public Hud hud() {
        return hud;
    }

    /** Pixels to a point of the panels. */
    public float scale() {
        return hud.scale(display.width(), display.height(), display.contentScale());
    }

    /** What to draw over the world and under the panels. */
    public void setOverlay(Consumer<Canvas> overlay) {
        this.overlay = overlay;
    }

    public void invalidate() {
        stale = true;
    }

    /** Processes one tick's events. It needs no OpenGL. */
    public void update(List<SessionEvent> events, double seconds) {
        stale |= hud.update(events);
        if (hud.isUnderPointer()) {
            world.forgetPointer();
        }
        world.setOverlays(display.settings().overlays());
        world.update(hud.scene(), display.width(), display.height(), seconds);
    }

    /** Whether a frame is worth drawing: it would differ from the last, and there is somewhere to draw it. */
    public boolean needsFrame() {
        return (stale || world.needsRedraw()) && display.hasOpenGl();
    }

    /** Whether the camera is at rest and all that it sees is loaded. True while nothing is drawn at all. */
    public boolean isComplete() {
        return !display.hasOpenGl() || (canvas != null && world.isComplete() && hud.isSettled());
    }

    /** Whether one of the player's own characters in the scene is on the move. */
    public boolean isAnyoneWalking() {
        Scene scene = hud.scene();
        return scene.objects().stream().filter(SceneObject::moving).anyMatch(scene::isOwn);
    }

    public void showFrame() {
        draw();
        display.frame().endFrame();
    }

    /** A fresh frame. Throws {@link DisplayException} if there is no OpenGL. */
    public Screenshot capture() {
        draw();
        stale = true;
        return display.frame().screenshot();
    }

    private void draw() {
        Settings settings = display.settings();
        display.frame().beginFrame();
        stale = false;
        world.draw();
        if (canvas == null) {
            canvas = NanoCanvas.create();
        }
        canvas.begin(display.width(), display.height(), scale());
        overlay.accept(canvas);
        world.drawLabels(canvas, hud.markerSymbols(), settings.shows(Layer.NAMES), settings.shows(Layer.MARKERS));
        hud.draw(canvas);
        canvas.end();
    }

    @Override
    public void close() {
        hud.close();
        world.close();
        if (canvas != null) {
            canvas.close();
        }
    }
}
