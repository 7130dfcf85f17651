package cairn.mapfile;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.grid.Grid;

/** A grid as the server sent it, at its coordinate in one session's frame. */
public record LiveGrid(SessionGrid at, GridId id, Grid grid) {}
