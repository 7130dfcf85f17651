package cairn.render.camera;

import java.util.Objects;
import java.util.Optional;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * A pose seen through a frame of some size. Immutable.
 *
 * <p>Places are doubles until the eye has been subtracted from them, and the GPU sees only the difference. So a float's
 * precision is spent where the camera is, however far that lies from the origin.
 */
public final class Projection {
    private static final double NEAR_IN_DISTANCES = 0.025;

    /** The least that a ray is taken to fall by, where it must meet the ground. */
    private static final double LEAST_DESCENT = 0.1;

    private final Pose pose;
    private final int width;
    private final int height;
    private final Point eye;
    private final Vector3d right;
    private final Vector3d up;
    private final Vector3d ahead;
    private final Matrix4f matrix;
    private final FrustumIntersection frustum;

    public Projection(Pose pose, int width, int height) {
        this.pose = pose;
        this.width = width;
        this.height = height;
        eye = pose.eye();
        double east = Math.cos(pose.heading());
        double south = Math.sin(pose.heading());
        double level = Math.cos(pose.pitch());
        double down = Math.sin(pose.pitch());
        right = new Vector3d(-south, east, 0);
        up = new Vector3d(east * down, south * down, level);
        ahead = new Vector3d(east * level, south * level, -down);
        Matrix4f view = new Matrix4f();
        for (int axis = 0; axis < 3; axis++) {
            view.set(axis, 0, (float) right.get(axis));
            view.set(axis, 1, (float) up.get(axis));
            view.set(axis, 2, (float) -ahead.get(axis));
        }
        float fieldOfView = (float) (2 * Math.atan(0.5 / Pose.FOCAL_LENGTH));
        matrix = new Matrix4f()
                .perspective(fieldOfView, (float) width / height, (float) near(), Float.POSITIVE_INFINITY)
                .mul(view);
        frustum = new FrustumIntersection(matrix, false);
    }

    public Pose pose() {
        return pose;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public Point eye() {
        return eye;
    }

    /** How many pixels a tile covers at a distance of one tile. */
    public double focalPixels() {
        return Pose.FOCAL_LENGTH * height;
    }

    /** From places relative to the eye to clip space, column by column. */
    public float[] matrix() {
        return matrix.get(new float[16]);
    }

    /** The same view of a frame of reference that lies this far off. */
    public Projection movedBy(double dx, double dy) {
        return dx == 0 && dy == 0 ? this : new Projection(pose.movedBy(dx, dy), width, height);
    }

    /** Whether any of a box may be in view. It has a square base, with its north-west corner at x and y. */
    public boolean sees(double x, double y, double side, double bottom, double top) {
        double west = x - eye.x();
        double north = y - eye.y();
        return frustum.testAab(
                (float) west,
                (float) north,
                (float) (bottom - eye.z()),
                (float) (west + side),
                (float) (north + side),
                (float) (top - eye.z()));
    }

    /** How far ahead of the eye a point lies. */
    public double depthOf(double x, double y, double z) {
        return ahead.dot(x - eye.x(), y - eye.y(), z - eye.z());
    }

    /** Empty for a point behind the eye. */
    public Optional<ScreenPoint> project(double x, double y, double z) {
        double depth = depthOf(x, y, z);
        if (depth < near()) {
            return Optional.empty();
        }
        double scale = focalPixels() / depth;
        return Optional.of(new ScreenPoint(
                width / 2.0 + scale * right.dot(x - eye.x(), y - eye.y(), z - eye.z()),
                height / 2.0 - scale * up.dot(x - eye.x(), y - eye.y(), z - eye.z()),
                scale));
    }

    /** What lies under a pixel. */
    public Ray ray(double x, double y) {
        Vector3d way = new Vector3d(ahead)
                .fma((x - width / 2.0) / focalPixels(), right)
                .fma((height / 2.0 - y) / focalPixels(), up)
                .normalize();
        return new Ray(eye, way.x, way.y, way.z);
    }

    /** The point at a height that lies under a pixel. Near the horizon and above it, one some way off in that direction. */
    Point onLevel(double x, double y, double z) {
        Ray ray = ray(x, y);
        Point far = ray.at(Math.max(near(), eye.z() - z) / Math.max(LEAST_DESCENT, -ray.dz()));
        return new Point(far.x(), far.y(), z);
    }

    private double near() {
        return pose.distance() * NEAR_IN_DISTANCES;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Projection that
                && pose.equals(that.pose)
                && width == that.width
                && height == that.height;
    }

    @Override
    public int hashCode() {
        return Objects.hash(pose, width, height);
    }
}
