package cairn.testkit.world;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.grid.Grid;
import java.util.List;

/** One grid of a world, and what stands on it, always in the same order. */
public record WorldGrid(GridId id, Grid grid, List<Scenery> scenery) {
    public WorldGrid {
        scenery = List.copyOf(scenery);
    }
}
