package cairn.render.object.model;

import cairn.render.camera.Ray;
import org.joml.Intersectiond;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** A shape's triangles, three vertices to each. Immutable. */
public final class Model {
    /** Place and swing, normal, and paint, as {@code figure.vert} reads them. */
    public static final int ATTRIBUTES = 3;

    private static final int VERTEX_FLOATS = 4 * ATTRIBUTES;

    private final float[] vertices;
    private final Vector3d least = new Vector3d();
    private final Vector3d most = new Vector3d();

    Model(float[] vertices) {
        this.vertices = vertices;
        for (int i = 0; i < vertexCount(); i++) {
            least.min(vertex(i));
            most.max(vertex(i));
        }
    }

    public float[] vertices() {
        return vertices.clone();
    }

    public int vertexCount() {
        return vertices.length / VERTEX_FLOATS;
    }

    public double height() {
        return most.z;
    }

    /** How far along a ray in the model's own space its bounding box is met; infinite for a miss. */
    public double hitBox(Ray ray) {
        Vector2d span = new Vector2d();
        boolean met = Intersectiond.intersectRayAab(originOf(ray), directionOf(ray), least, most, span);
        return met && span.y > 0 ? Math.max(0, span.x) : Double.POSITIVE_INFINITY;
    }

    /** As {@link #hitBox}, for its triangles. */
    public double hitTriangles(Ray ray) {
        double nearest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < vertexCount(); i += 3) {
            double distance = Intersectiond.intersectRayTriangle(
                    originOf(ray), directionOf(ray), vertex(i), vertex(i + 1), vertex(i + 2), 1e-9);
            nearest = distance > 0 ? Math.min(nearest, distance) : nearest;
        }
        return nearest;
    }

    private Vector3d vertex(int number) {
        int at = number * VERTEX_FLOATS;
        return new Vector3d(vertices[at], vertices[at + 1], vertices[at + 2]);
    }

    private static Vector3d originOf(Ray ray) {
        return new Vector3d(ray.origin().x(), ray.origin().y(), ray.origin().z());
    }

    private static Vector3d directionOf(Ray ray) {
        return new Vector3d(ray.dx(), ray.dy(), ray.dz());
    }
}
