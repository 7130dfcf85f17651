package cairn.mapfile.coord;

/** The lasting address of a tile: its offset from the north-west corner of a grid. The offset may leave the grid. */
public record Place(GridId grid, int dx, int dy) {}
