package cairn.render.view;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL33C.*;

import cairn.mapfile.palette.OverlayTag;
import cairn.mapfile.palette.Palette;
import cairn.render.camera.CameraControls;
import cairn.render.camera.CameraRig;
import cairn.render.camera.Point;
import cairn.render.camera.Projection;
import cairn.render.camera.Ray;
import cairn.render.camera.ScreenPoint;
import cairn.render.gl.DrawCounter;
import cairn.render.object.ObjectRenderer;
import cairn.render.settings.KeyBindings;
import cairn.render.terrain.ShadowMap;
import cairn.render.terrain.TerrainRenderer;
import cairn.render.ui.Canvas;
import cairn.render.ui.symbol.MarkerSymbols;
import cairn.render.window.InputEvent;
import cairn.session.scene.Position;
import cairn.session.scene.Scene;
import cairn.session.scene.SceneObject;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Scene} in three dimensions.
 *
 * <pre>{@code
 * view.update(scene, window.width(), window.height(), seconds);
 * if (view.needsRedraw()) {
 *     window.beginFrame();
 *     view.draw();
 *     window.endFrame();
 * }
 * }</pre>
 *
 * <p>It belongs to the UI thread, and never reads the store there. {@link #update} does all the thinking and {@link #draw}
 * only talks to OpenGL. Until the first frame is drawn it needs no context and loads no ground, but its camera works. Places
 * on the screen are pixels from the top left corner.
 */
public final class WorldView implements AutoCloseable {
    private static final double RIPPLE_SECONDS = 0.45;
    private static final double LONGEST_ANIMATION_STEP = 0.1;

    private final TerrainRenderer terrain;
    private final ObjectRenderer figures = new ObjectRenderer();
    private final SegmentOverview overview;
    private final PointerLabel pointer = new PointerLabel();
    private final CameraRig camera;
    private final CameraControls controls;
    private Scene scene = Scene.EMPTY;

    /** The last scene with any ground, which the camera's coordinates belong to. */
    private Scene lastWithGround = Scene.EMPTY;

    private RankedMarkers markers = RankedMarkers.EMPTY;
    private @Nullable Position ripple;
    private double rippleAge;
    private @Nullable SkyPass sky;
    private DrawCounter counter = new DrawCounter();
    private boolean stale = true;

    /**
     * Makes a view of nothing.
     *
     * @param background loads cells, on one thread at a time, and fetches the palette's artwork on another
     * @param wake called from the background when {@link #update} has something new to take in
     */
    public WorldView(Palette palette, Executor background, Runnable wake) {
        this(palette, TerrainRenderer.MOST_BYTES, background, wake);
    }

    WorldView(Palette palette, long cacheBytes, Executor background, Runnable wake) {
        terrain = new TerrainRenderer(palette, cacheBytes, background, wake);
        overview = new SegmentOverview(background, wake);
        camera = new CameraRig(terrain);
        controls = new CameraControls(camera, terrain::hit);
    }

    public CameraRig camera() {
        return camera;
    }

    public void bindKeys(KeyBindings keys) {
        controls.bindKeys(keys);
    }

    /** Offers an event to the camera, and returns whether it was taken. */
    public boolean handle(InputEvent event) {
        if (event instanceof InputEvent.PointerMoved moved) {
            stale |= pointer.moveTo(moved);
        } else if (event instanceof InputEvent.FocusLost) {
            forgetPointer();
        }
        return controls.handle(event);
    }

    /** Stops naming what is under the pointer until it moves again, as when it is over a panel. */
    public void forgetPointer() {
        stale |= pointer.moveTo(null);
    }

    public void setOverlays(Set<OverlayTag> shown) {
        terrain.setOverlays(shown);
    }

    /** Shows for a moment where a walk was ordered to. */
    public void showOrder(Position target) {
        ripple = target;
        rippleAge = 0;
    }

    /** Takes this tick's scene and the frame's size in pixels, that many seconds after the last. */
    public void update(Scene next, int width, int height, double seconds) {
        stale |= !next.characters().equals(scene.characters());
        followCoordinates(next);
        Optional<SegmentOverview.Summary> summary = overview.update(next.map());
        // A session has live ground a moment before it has a character, and that is no time to show the whole map.
        if (next.grids().isEmpty()) {
            summary.flatMap(SegmentOverview.Summary::bounds).ifPresent(camera::setHome);
        }
        RankedMarkers found = summary.map(SegmentOverview.Summary::markers).orElse(RankedMarkers.EMPTY);
        stale |= !found.equals(markers);
        markers = found;
        camera.advance(next.onScreen(), width, height, seconds);
        double step = Math.min(seconds, LONGEST_ANIMATION_STEP);
        if (ripple != null) {
            rippleAge += step / RIPPLE_SECONDS;
            ripple = rippleAge < 1 ? ripple : null;
            stale = true;
        }
        if (sky != null) {
            prepare(step);
            stale |= pointer.update(seconds, this, scene);
        }
    }

    /** Whether the picture would differ from the one last drawn. */
    public boolean needsRedraw() {
        return stale || !camera.isResting();
    }

    /** Whether the camera is at rest, and all the ground of its view and of any turn of it has been loaded and drawn. */
    public boolean isComplete() {
        return camera.isResting() && overview.isCurrent() && terrain.isComplete();
    }

    /** Draws into the bound framebuffer, which has a depth buffer and the size last given to {@link #update}. */
    public void draw() {
        if (sky == null) {
            prepare(0);
            sky = new SkyPass();
        }
        Projection view = camera.projection();
        counter = new DrawCounter();
        glDisable(GL_SCISSOR_TEST);
        glDisable(GL_STENCIL_TEST);
        glDepthMask(true);
        glDepthFunc(GL_LEQUAL);
        ShadowMap shadows = figures.drawShadows(view, counter);
        glEnable(GL_DEPTH_TEST);
        glClear(GL_DEPTH_BUFFER_BIT);
        terrain.draw(view, shadows, counter);
        // After a door, objects come a moment before their ground.
        if (terrain.hasGroundInView()) {
            figures.draw(view, counter);
        }
        requireNonNull(sky).draw(view, counter);
        glDisable(GL_DEPTH_TEST);
        stale = false;
    }

    /** Draws speech and, if asked to, names and markers, on a canvas that has been begun over the frame. */
    public void drawLabels(Canvas canvas, MarkerSymbols symbols, boolean showNames, boolean showMarkers) {
        Labels labels = new Labels(canvas, camera.projection(), terrain);
        labels.routes(scene);
        if (ripple != null) {
            labels.ripple(ripple, rippleAge);
        }
        if (camera.isLookingAway()) {
            labels.banner(controls.resetKey()
                    .map(key -> key + " returns to the character")
                    .orElse("Looking away"));
        }
        labels.characters(scene, figures, showNames);
        pointer.shown().ifPresent(labels::pointed);
        labels.speech(scene, figures);
        if (showNames) {
            labels.otherPlayers(scene, figures);
        }
        if (showMarkers) {
            labels.markers(markers, scene.characters().isEmpty(), symbols);
        }
    }

    /** What is under a pixel. Empty for the sky and for unexplored ground. */
    public Optional<Pick> pick(double x, double y) {
        Ray ray = camera.projection().ray(x, y);
        Optional<Point> ground = terrain.hit(ray);
        Optional<ObjectRenderer.ObjectHit> hit =
                figures.hit(ray, ground.map(ray.origin()::distanceTo).orElse(Double.POSITIVE_INFINITY));
        Optional<Position> under = ground.map(WorldView::fromAbove);
        if (hit.isEmpty()) {
            return under.map(at -> new Pick(at, Optional.empty(), at));
        }
        SceneObject object = hit.get().object();
        return Optional.of(new Pick(
                under.orElse(object.at()),
                Optional.of(object),
                fromAbove(hit.get().at())));
    }

    private static Position fromAbove(Point point) {
        return new Position(point.x(), point.y());
    }

    /** Where a point that many tiles above the ground is drawn. Empty behind the camera. */
    public Optional<ScreenPoint> project(Position at, double tilesAboveGround) {
        Projection view = camera.projection();
        double ground = terrain.heightAt(at.x(), at.y(), view.pose().centre().z());
        return view.project(at.x(), at.y(), ground + tilesAboveGround);
    }

    public ViewStats stats() {
        return new ViewStats(
                terrain.cellsDrawn(),
                terrain.cellsResident(),
                counter.triangles(),
                counter.drawCalls(),
                (long) terrain.cellsResident() * TerrainRenderer.CELL_BYTES,
                terrain.bytesUploaded());
    }

    /** Keeps the camera and the ground in place when the scene's coordinates change their meaning. */
    private void followCoordinates(Scene next) {
        boolean hasGround = next.map().isPresent() || !next.grids().isEmpty();
        Optional<Position> shift = shift(lastWithGround, next);
        if (hasGround) {
            shift.ifPresentOrElse(camera::carry, camera::startAfresh);
            lastWithGround = next;
        }
        terrain.show(next, shift);
        scene = next;
    }

    private static Optional<Position> shift(Scene from, Scene to) {
        boolean sameSegment = from.map().isPresent()
                && to.map().isPresent()
                && from.map().get().isSameSegmentAs(to.map().get());
        return sameSegment ? Optional.of(Position.ZERO) : to.shiftFrom(from);
    }

    private void prepare(double seconds) {
        boolean groundChanged = terrain.prepare(camera);
        boolean objectsChanged = figures.update(scene, terrain.live(), seconds);
        if (groundChanged || objectsChanged) {
            figures.prepare(camera.projection());
            stale = true;
        }
    }

    /** With the context that it drew in, if it ever did. */
    @Override
    public void close() {
        terrain.close();
        figures.close();
        if (sky != null) {
            sky.close();
        }
    }
}
