package cairn.mapfile.route;

/** One segment's tiles, each open or blocked. */
interface TileRaster {
    /** One tile. Paths run between the centres of tiles. */
    record Point(int x, int y) {}

    boolean isOpen(int x, int y);

    /** Whether the straight line between two tiles keeps to open ones, and does not graze a blocked one's corner. */
    default boolean isClear(Point from, Point to) {
        return new TileLine(from, to).isClear(this);
    }
}
