package cairn.session.scene;

/** A point on the ground, in tiles: x grows east and y south. The centre of tile {@code t} is {@code t + 0.5}. */
public record Position(double x, double y) {
    public static final Position ZERO = new Position(0, 0);

    public static Position centreOf(int tileX, int tileY) {
        return new Position(tileX + 0.5, tileY + 0.5);
    }

    /** The north-west corner of a grid. */
    public static Position cornerOfGrid(int gridX, int gridY) {
        return new Position(gridX * 100.0, gridY * 100.0);
    }

    public Position plus(Position other) {
        return new Position(x + other.x, y + other.y);
    }

    public Position minus(Position other) {
        return new Position(x - other.x, y - other.y);
    }

    /** Turned about the origin, from east towards south. */
    public Position rotated(double radians) {
        double cos = Math.cos(radians);
        double sin = Math.sin(radians);
        return new Position(x * cos - y * sin, x * sin + y * cos);
    }

    /** The point this many tiles along the line to another, or that other point if it is nearer. */
    public Position towards(Position other, double tiles) {
        double share = tiles / distanceTo(other);
        return share < 1 ? new Position(x + (other.x - x) * share, y + (other.y - y) * share) : other;
    }

    public double distanceTo(Position other) {
        return Math.sqrt((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y));
    }

    public int tileX() {
        return (int) Math.floor(x);
    }

    public int tileY() {
        return (int) Math.floor(y);
    }
}
