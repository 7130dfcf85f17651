package cairn.mapfile.coord;

/** How tiles relate to grids and to the game's world units. */
public final class Tiles {
    /** Tiles along one side of a grid. */
    public static final int PER_GRID = 100;

    /** World units, which heights and object positions are given in, along one side of a tile. */
    public static final int WORLD_UNITS = 11;

    private Tiles() {}

    /** The coordinate of the grid that holds a tile coordinate, on either axis. */
    public static int gridOf(int tile) {
        return Math.floorDiv(tile, PER_GRID);
    }
}
