package cairn.session.scene;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.grid.Grid;

/** Ground that some session sees now, at a grid coordinate of the scene. It may be newer than the map's copy. */
public record SceneGrid(int x, int y, GridId id, Grid grid) {}
