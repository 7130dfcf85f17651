package cairn.render.object;

import static java.util.Objects.requireNonNull;

import cairn.mapfile.palette.Colors;
import cairn.render.camera.HeightField;
import cairn.render.camera.Point;
import cairn.render.camera.Pose;
import cairn.render.camera.Projection;
import cairn.render.camera.Ray;
import cairn.render.gl.DrawCounter;
import cairn.render.gl.Instances;
import cairn.render.terrain.ShadowMap;
import cairn.session.scene.Position;
import cairn.session.scene.SceneObject;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.joml.Intersectiond;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * The objects of a scene. For the UI thread.
 *
 * <p>Each tick: {@link #update} them, {@link #prepare} a view if they or it have changed, and draw that. Only drawing needs
 * OpenGL.
 */
public final class ObjectRenderer implements AutoCloseable {
    /** Things shrink away between these two sizes in pixels, rather than shimmer and then vanish. */
    private static final double GONE_PIXELS = 2;

    private static final double WHOLE_PIXELS = 4;
    private static final double LEAST_SHADOW_SIDE = 64;
    private static final double SHADOW_SPANS = 4;

    /** Anything no taller is picked by its box, since its parts are too slim to aim at. */
    private static final double TALLEST_BOX = 3;

    private final FigureTracker tracker = new FigureTracker();
    private final Map<Shape, float[]> models = Maps.toMap(EnumSet.allOf(Shape.class), Shape::build);
    private final Map<Shape, Instances> batches = new EnumMap<>(Maps.toMap(models.keySet(), shape -> new Instances()));
    private final Instances casters = new Instances();
    private final List<Figure> visible = new ArrayList<>();
    private Position shadowMiddle = Position.ZERO;
    private double shadowSide = LEAST_SHADOW_SIDE;
    private @Nullable FigurePass figurePass;
    private @Nullable ShadowPass shadowPass;

    /** Returns whether anything looks different. The ground must be the same object for as long as it is unchanged. */
    public boolean update(List<SceneObject> objects, HeightField ground, double seconds) {
        return tracker.update(objects, ground, seconds);
    }

    /** How tall an object is drawn, in tiles. */
    public double heightOf(long id) {
        return tracker.find(id).map(Figure::height).orElse(Shape.PERSON.height);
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
            figurePass = new FigurePass(models);
        }
        figurePass.drawThings(batches, view, counter);
        figurePass.drawPeople(requireNonNull(batches.get(Shape.PERSON)), view, counter);
    }

    /** The object that a ray meets first, within a distance. People show through everything, and are met through it. */
    public Optional<SceneObject> hit(Ray ray, double within) {
        return nearest(ray, figure -> figure.shape == Shape.PERSON, Double.POSITIVE_INFINITY)
                .or(() -> nearest(ray, figure -> true, within));
    }

    private Optional<SceneObject> nearest(Ray ray, Predicate<Figure> among, double within) {
        SceneObject found = null;
        double nearest = within;
        for (Figure figure : visible) {
            double distance = among.test(figure) ? distanceTo(figure, ray) : nearest;
            if (distance < nearest) {
                nearest = distance;
                found = figure.object;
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

    private void add(Figure figure, Point eye, double size) {
        Position at = figure.object.at();
        double light = figure.brightness / 255;
        Instances batch = requireNonNull(batches.get(figure.shape));
        batch.add(at.x() - eye.x(), at.y() - eye.y(), figure.z - eye.z(), figure.scale * size);
        batch.add(figure.cos, figure.sin, figure.stride, figure.stretch);
        batch.add(Colors.red(figure.rgb) * light, Colors.green(figure.rgb) * light, Colors.blue(figure.rgb) * light, 0);
        double unit = 2 / shadowSide;
        casters.add(
                (at.x() - shadowMiddle.x()) * unit,
                (at.y() - shadowMiddle.y()) * unit,
                figure.radius() * size * unit,
                figure.height() * size * unit);
        visible.add(figure);
    }

    /** Infinite for a miss. */
    private double distanceTo(Figure figure, Ray inScene) {
        Ray ray = figure.inModel(inScene);
        Point from = ray.origin();
        Shape shape = figure.shape;
        double half = shape.height > TALLEST_BOX ? 1.5 * shape.radius : shape.radius;
        Vector2d span = new Vector2d();
        if (!Intersectiond.intersectRayAab(
                        from.x(),
                        from.y(),
                        from.z(),
                        ray.dx(),
                        ray.dy(),
                        ray.dz(),
                        -half,
                        -half,
                        0,
                        half,
                        half,
                        shape.height,
                        span)
                || span.x < 0) {
            return Double.POSITIVE_INFINITY;
        }
        return shape.height > TALLEST_BOX ? distanceToTriangles(requireNonNull(models.get(shape)), ray) : span.x;
    }

    private static double distanceToTriangles(float[] model, Ray ray) {
        Point from = ray.origin();
        double nearest = Double.POSITIVE_INFINITY;
        for (int a = 0; a < model.length; a += 3 * ModelBuilder.VERTEX_FLOATS) {
            int b = a + ModelBuilder.VERTEX_FLOATS;
            int c = b + ModelBuilder.VERTEX_FLOATS;
            double distance = Intersectiond.intersectRayTriangle(
                    from.x(),
                    from.y(),
                    from.z(),
                    ray.dx(),
                    ray.dy(),
                    ray.dz(),
                    model[a],
                    model[a + 1],
                    model[a + 2],
                    model[b],
                    model[b + 1],
                    model[b + 2],
                    model[c],
                    model[c + 1],
                    model[c + 2],
                    1e-9);
            nearest = distance > 0 ? Math.min(nearest, distance) : nearest;
        }
        return nearest;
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
