package cairn.testkit.world;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.palette.GroundKind;
import cairn.mapfile.palette.Palette;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import java.util.Optional;
import java.util.function.Function;

/**
 * What the ground allows, judged from tilesets and heights as the game does. It shares no code with the route planner,
 * so that it can catch the planner's mistakes. Any thread may call.
 */
public final class GroundRules {
    /** The greatest step between two neighbouring corners that is not a cliff, in world units. */
    private static final int STEEPEST_SLOPE = 20;

    private static final ImmutableSet<GroundKind> BREAKS_INTO_CLIFFS = Sets.immutableEnumSet(
            GroundKind.OPEN, GroundKind.FOREST, GroundKind.BARE, GroundKind.SHORE, GroundKind.MOUNTAIN);

    private final Palette palette = Palette.builtIn();

    public GroundKind kindAt(Grid grid, SegmentTile tile) {
        return palette.ground(tilesetAt(grid, tile)).kind();
    }

    /** A tile's corners may lie on the next grids, so all the ground is handed in. */
    public TileAccess accessAt(SegmentTile tile, Function<SegmentGrid, Optional<Grid>> ground) {
        Grid grid = ground.apply(tile.grid()).orElse(null);
        if (grid == null) {
            return TileAccess.SOLID;
        }
        String tileset = tilesetAt(grid, tile);
        GroundKind kind = palette.ground(tileset).kind();
        if (BREAKS_INTO_CLIFFS.contains(kind)) {
            return isCliff(grid, tile, ground) ? TileAccess.CLIFF : TileAccess.DRY;
        }
        return switch (tileset) {
            case "gfx/tiles/nil", "gfx/tiles/notile", "gfx/tiles/cave" -> TileAccess.SOLID;
            case "gfx/tiles/deep", "gfx/tiles/odeep" -> TileAccess.DEEP;
            case "gfx/tiles/odeeper" -> TileAccess.HIGH_SEA;
            case "gfx/tiles/water", "gfx/tiles/owater" -> TileAccess.SHALLOW;
            default ->
                tileset.startsWith("gfx/tiles/rocks/")
                        ? TileAccess.SOLID
                        : kind.isWater() ? TileAccess.BOG : TileAccess.DRY;
        };
    }

    /** Goes by one grid alone, beyond which the world ends. */
    TileAccess accessWithin(SegmentGrid at, Grid grid, SegmentTile tile) {
        return accessAt(tile, wanted -> wanted.equals(at) ? Optional.of(grid) : Optional.empty());
    }

    static String tilesetAt(Grid grid, SegmentTile tile) {
        return grid.tileset(indexOf(tile)).name();
    }

    /** A tile's position in its own grid. */
    public static int indexOf(SegmentTile tile) {
        return Grid.index(Math.floorMod(tile.x(), Grid.SIDE), Math.floorMod(tile.y(), Grid.SIDE));
    }

    private static boolean isCliff(Grid grid, SegmentTile tile, Function<SegmentGrid, Optional<Grid>> ground) {
        float northWest = grid.heights().at(indexOf(tile));
        float northEast = corner(grid, tile, tile.plus(1, 0), ground);
        float southWest = corner(grid, tile, tile.plus(0, 1), ground);
        float southEast = corner(grid, tile, tile.plus(1, 1), ground);
        return Math.abs(northWest - northEast) > STEEPEST_SLOPE
                || Math.abs(northEast - southEast) > STEEPEST_SLOPE
                || Math.abs(southEast - southWest) > STEEPEST_SLOPE
                || Math.abs(southWest - northWest) > STEEPEST_SLOPE;
    }

    /** A corner beyond the end of the world is NaN, which makes no cliff. */
    private static float corner(
            Grid own, SegmentTile tile, SegmentTile corner, Function<SegmentGrid, Optional<Grid>> ground) {
        Grid grid = corner.grid().equals(tile.grid())
                ? own
                : ground.apply(corner.grid()).orElse(null);
        return grid == null ? Float.NaN : grid.heights().at(indexOf(corner));
    }
}
