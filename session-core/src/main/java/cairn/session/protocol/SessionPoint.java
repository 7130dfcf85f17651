package cairn.session.protocol;

import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.coord.SessionTile;

/** A position in one session's frame, in the wire's unit: 1024 to a tile. X grows east and y south. */
public record SessionPoint(int x, int y) {
    public static final int PER_TILE = 1024;
    public static final int PER_GRID = 100 * PER_TILE;
    public static final SessionPoint ORIGIN = new SessionPoint(0, 0);

    public static SessionPoint centreOf(SessionTile tile) {
        return new SessionPoint(tile.x() * PER_TILE + PER_TILE / 2, tile.y() * PER_TILE + PER_TILE / 2);
    }

    public static SessionPoint ofTiles(double x, double y) {
        return new SessionPoint((int) Math.floor(x * PER_TILE), (int) Math.floor(y * PER_TILE));
    }

    public double tileX() {
        return (double) x / PER_TILE;
    }

    public double tileY() {
        return (double) y / PER_TILE;
    }

    public SessionTile tile() {
        return new SessionTile(Math.floorDiv(x, PER_TILE), Math.floorDiv(y, PER_TILE));
    }

    public SessionGrid grid() {
        return new SessionGrid(Math.floorDiv(x, PER_GRID), Math.floorDiv(y, PER_GRID));
    }

    public SessionPoint plus(double dx, double dy) {
        return new SessionPoint((int) Math.floor(x + dx), (int) Math.floor(y + dy));
    }

    public double distanceTo(SessionPoint other) {
        return Math.hypot((double) other.x - x, (double) other.y - y);
    }
}
