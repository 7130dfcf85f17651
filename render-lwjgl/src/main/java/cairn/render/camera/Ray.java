package cairn.render.camera;

/** A half-line in the scene. Its direction has length 1. */
public record Ray(Point origin, double dx, double dy, double dz) {
    public Point at(double distance) {
        return new Point(origin.x() + dx * distance, origin.y() + dy * distance, origin.z() + dz * distance);
    }
}
