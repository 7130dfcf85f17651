package cairn.render.camera;

/** A point in the scene, in tiles. */
public record Point(double x, double y, double z) {
    public double distanceTo(Point other) {
        return Math.hypot(Math.hypot(x - other.x, y - other.y), z - other.z);
    }
}
