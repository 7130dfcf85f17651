package cairn.render.terrain.geometry;

import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.Tiles;

/** A square of ground by its north-west corner, in tiles. */
public record Square(double x, double y, double side) {
    public static Square of(CellKey cell) {
        double grid = Tiles.PER_GRID;
        return new Square(cell.x() * grid, cell.y() * grid, cell.size() * grid);
    }

    /** Numbered as {@link CellKey#children} are. */
    public Square quarter(int index) {
        double half = side / 2;
        return new Square(x + (index & 1) * half, y + (index >> 1) * half, half);
    }

    public double distanceTo(double pointX, double pointY) {
        double dx = Math.max(0, Math.max(x - pointX, pointX - x - side));
        double dy = Math.max(0, Math.max(y - pointY, pointY - y - side));
        return Math.sqrt(dx * dx + dy * dy);
    }
}
