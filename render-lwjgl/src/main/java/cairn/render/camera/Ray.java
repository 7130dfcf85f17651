package cairn.render.camera;

/** A half-line in the scene. Distances along it are multiples of its direction, which is one tile long. */
public record Ray(Point origin, double dx, double dy, double dz) {
    public Ray movedBy(double east, double south) {
        return new Ray(new Point(origin.x() + east, origin.y() + south, origin.z()), dx, dy, dz);
    }

    public Point at(double distance) {
        return new Point(origin.x() + dx * distance, origin.y() + dy * distance, origin.z() + dz * distance);
    }
}
