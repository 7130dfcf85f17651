package cairn.mapfile.coord;

/** A rectangle of grid coordinates, both ends included. */
public record GridBounds(int minX, int minY, int maxX, int maxY) {
    public static GridBounds of(SegmentGrid grid) {
        return new GridBounds(grid.x(), grid.y(), grid.x(), grid.y());
    }

    public int width() {
        return maxX - minX + 1;
    }

    public int height() {
        return maxY - minY + 1;
    }

    public boolean contains(int x, int y) {
        return x >= minX && x <= maxX && y >= minY && y <= maxY;
    }

    /** With so many more grids on each side. */
    public GridBounds widened(int grids) {
        return new GridBounds(minX - grids, minY - grids, maxX + grids, maxY + grids);
    }

    public GridBounds union(GridBounds other) {
        return new GridBounds(
                Math.min(minX, other.minX), Math.min(minY, other.minY),
                Math.max(maxX, other.maxX), Math.max(maxY, other.maxY));
    }
}
