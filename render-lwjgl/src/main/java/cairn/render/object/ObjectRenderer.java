package cairn.render.object;

import cairn.mapfile.palette.Colors;
import cairn.render.camera.HeightField;
import cairn.render.camera.Point;
import cairn.render.camera.Pose;
import cairn.render.camera.Projection;
import cairn.render.camera.Ray;
import cairn.render.gl.DrawCounter;
import cairn.render.gl.Instances;
import cairn.render.object.model.Shape;
import cairn.render.terrain.ShadowMap;
import cairn.session.scene.Position;
import cairn.session.scene.Scene;
import cairn.session.scene.SceneObject;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The objects of a scene. For the UI thread.
 *
 * <p>Each tick: {@link #update} them, {@link #prepare} a view if they or it have changed, and draw that. Only drawing needs
 * OpenGL.
 */
public final class ObjectRenderer implements AutoCloseable {
    /** An object, and where a ray meets it. */
    public record ObjectHit(SceneObject object, Point at) {}

    /** Things shrink away between these two sizes in pixels, rather than shimmer and then vanish. */
    private static final double GONE_PIXELS = 2;

    private static final double WHOLE_PIXELS = 4;
    private static final double LEAST_SHADOW_SIDE = 64;
    private static final double SHADOW_SPANS = 4;

    private final FigureTracker tracker = new FigureTracker();
    private final Map<Shape, Instances> batches = new EnumMap<>(Shape.class);
    private final Instances casters = new Instances();
    private final List<Figure> visible = new ArrayList<>();
    private Position shadowMiddle = Position.ZERO;
    private double shadowSide = LEAST_SHADOW_SIDE;
    private @Nullable FigurePass figurePass;
    private @Nullable ShadowPass shadowPass;

    /** Returns whether anything looks different. The ground must be the same object for as long as it is unchanged. */
    public boolean update(Scene scene, HeightField ground, double seconds) {
        return tracker.update(scene, ground, seconds);
    }

    /** How tall an object is drawn, in tiles. */
    public double heightOf(long id) {
        return tracker.find(id)
                .map(Figure::height)
                .orElseGet(() -> Shape.PERSON.model().height());
    }

    public void prepare(Projection view) {
        batches.values().forEach(Instances::clear);
        casters.clear();
        visible.clear();
        placeShadowMap(view.pose());
        for (Figure figure : tracker.figures()) {
            Position at = figure.object.at();
            double height = figure.height();
            // Wide enough for its shadow.
            double reach = figure.radius() + height;
            if (!Double.isNaN(figure.z)
                    && view.sees(at.x() - reach, at.y() - reach, 2 * reach, figure.z - 1, figure.z + height)) {
                double pixels = reach * view.focalPixels() / Math.abs(view.depthOf(at.x(), at.y(), figure.z));
                if (pixels > GONE_PIXELS) {
                    add(figure, view.eye(), Math.min(1, (pixels - GONE_PIXELS) / (WHOLE_PIXELS - GONE_PIXELS)));
                }
            }
        }
    }

    /** Draws the shadows into a texture for the ground. */
    public ShadowMap drawShadows(Projection view, DrawCounter counter) {
        if (shadowPass == null) {
            shadowPass = new ShadowPass();
        }
        return new ShadowMap(
                shadowPass.draw(casters, view, counter),
                shadowMiddle.x() - shadowSide / 2 - view.eye().x(),
                shadowMiddle.y() - shadowSide / 2 - view.eye().y(),
                shadowSide);
    }

    /** Draws over the ground, which must have been drawn. */
    public void draw(Projection view, DrawCounter counter) {
        if (figurePass == null) {
            figurePass = new FigurePass();
        }
        figurePass.drawThings(batches, view, counter);
        figurePass.drawPeople(batchOf(Shape.PERSON), view, counter);
    }

    /** The object that a ray meets first, within a distance. People show through everything, and are met through it. */
    public Optional<ObjectHit> hit(Ray ray, double within) {
        return nearest(ray, figure -> figure.shape == Shape.PERSON, Double.POSITIVE_INFINITY)
                .or(() -> nearest(ray, figure -> true, within));
    }

    private Optional<ObjectHit> nearest(Ray ray, Predicate<Figure> among, double within) {
        ObjectHit found = null;
        double nearest = within;
        for (Figure figure : visible) {
            double distance = among.test(figure) ? figure.shape.hit(figure.inModel(ray)) : nearest;
            if (distance < nearest) {
                nearest = distance;
                found = new ObjectHit(figure.object, ray.at(distance));
            }
        }
        return Optional.ofNullable(found);
    }

    /** The texture moves by whole texels and grows by doubling, or the shadows would crawl as the camera moves. */
    private void placeShadowMap(Pose pose) {
        shadowSide = Math.max(LEAST_SHADOW_SIDE, Math.scalb(2.0, Math.getExponent(SHADOW_SPANS * pose.span())));
        double texel = shadowSide / ShadowPass.TEXELS;
        shadowMiddle = new Position(
                Math.rint(pose.centre().x() / texel) * texel,
                Math.rint(pose.centre().y() / texel) * texel);
    }

    private Instances batchOf(Shape shape) {
        return batches.computeIfAbsent(shape, first -> new Instances());
    }

    private void add(Figure figure, Point eye, double size) {
        Position at = figure.centre();
        double light = figure.brightness / 255;
        Instances batch = batchOf(figure.shape);
        batch.add(at.x() - eye.x(), at.y() - eye.y(), figure.z + figure.seat - eye.z(), 0);
        batch.add(figure.scale.x * size, figure.scale.y * size, figure.scale.z * size, 0);
        batch.add(figure.cos, figure.sin, figure.stride, 0);
        batch.add(Colors.red(figure.rgb) * light, Colors.green(figure.rgb) * light, Colors.blue(figure.rgb) * light, 0);
        double unit = 2 / shadowSide;
        casters.add(
                (at.x() - shadowMiddle.x()) * unit,
                (at.y() - shadowMiddle.y()) * unit,
                figure.radius() * size * unit,
                figure.height() * size * unit);
        visible.add(figure);
    }

    @Override
    public void close() {
        if (figurePass != null) {
            figurePass.close();
        }
        if (shadowPass != null) {
            shadowPass.close();
        }
    }
}
