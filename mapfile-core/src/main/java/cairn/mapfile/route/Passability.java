package cairn.mapfile.route;

import static cairn.mapfile.grid.Grid.SIDE;

import cairn.mapfile.Lookup;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.palette.Palette;
import com.google.common.collect.ImmutableList;
import java.util.Arrays;
import java.util.Optional;

/** What stops a traveller on each tile of one grid. Immutable. */
public final class Passability {
    /** The grids around one, by their offset from it. */
    @FunctionalInterface
    public interface Neighbours {
        /** Empty where the ground is unexplored. */
        Optional<Grid> at(int dx, int dy);
    }

    private static final ImmutableList<Obstacle> OBSTACLES = ImmutableList.copyOf(Obstacle.values());
    private static final byte OPEN = -1;
    private static final int CORNERS = SIDE + 1;

    /** The game allows this much over a tileset's threshold, for heights that were rounded on the way. */
    public static final float CLIFF_TOLERANCE = 0.01f;

    /** For each tile, {@link #OPEN} or an obstacle's ordinal. */
    private final byte[] tiles;

    private Passability(byte[] tiles) {
        this.tiles = tiles;
    }

    /**
     * What stops a traveller at one tile of a map, if anything: deep water, rock, a cliff and so on. This works out
     * the tile's whole grid, so use {@link #of(MapSnapshot, SegmentGrid, TravelMode, Palette)} for many tiles.
     */
    public static Optional<Obstacle> at(MapSnapshot map, SegmentTile tile, TravelMode mode) {
        return of(map, tile.grid(), mode, Palette.builtIn()).at(tile);
    }

    /** For a grid of a map. Throws a {@code MapException} if it, or one beside it, is damaged. */
    public static Passability of(MapSnapshot map, SegmentGrid at, TravelMode mode, Palette palette) {
        return of((dx, dy) -> explored(map.grid(at.plus(dx, dy))), mode, palette);
    }

    private static Optional<Grid> explored(Lookup<Grid> grid) {
        return grid instanceof Lookup.Absent ? Optional.empty() : Optional.of(grid.orElseThrow());
    }

    /**
     * For the grid at offset 0,0. Those to its east and south hold the far corners of its last tiles, and where they
     * are unexplored only the known sides of those tiles can make a cliff.
     *
     * @param palette says how steep each tileset can be before it breaks into a cliff
     */
    public static Passability of(Neighbours grids, TravelMode mode, Palette palette) {
        byte[] tiles = new byte[Grid.TILES];
        grids.at(0, 0)
                .ifPresentOrElse(
                        grid -> {
                            markTilesets(tiles, grid, mode);
                            if (mode == TravelMode.FOOT) {
                                markCliffs(tiles, grid, grids, palette);
                            }
                        },
                        () -> Arrays.fill(tiles, code(Obstacle.UNEXPLORED)));
        return new Passability(tiles);
    }

    /** Empty for an open tile. Both coordinates are from 0 to 99. */
    public Optional<Obstacle> at(int x, int y) {
        byte code = tiles[Grid.index(x, y)];
        return code == OPEN ? Optional.empty() : Optional.of(OBSTACLES.get(code));
    }

    Optional<Obstacle> at(SegmentTile tile) {
        return at(Math.floorMod(tile.x(), SIDE), Math.floorMod(tile.y(), SIDE));
    }

    /** A bit for each open tile in a part of a row, the westernmost lowest. */
    int openBits(int x, int y, int length) {
        int first = Grid.index(x, y);
        int bits = 0;
        for (int i = 0; i < length; i++) {
            bits |= (tiles[first + i] == OPEN ? 1 : 0) << i;
        }
        return bits;
    }

    private static byte code(Obstacle obstacle) {
        return (byte) OBSTACLES.indexOf(obstacle);
    }

    private static void markTilesets(byte[] tiles, Grid grid, TravelMode mode) {
        byte[] codes = new byte[grid.palette().size()];
        for (int i = 0; i < codes.length; i++) {
            codes[i] = mode.obstacleOf(grid.palette().get(i).name())
                    .map(Passability::code)
                    .orElse(OPEN);
        }
        for (int i = 0; i < tiles.length; i++) {
            tiles[i] = codes[grid.paletteIndex(i)];
        }
    }

    private static void markCliffs(byte[] tiles, Grid grid, Neighbours grids, Palette palette) {
        float[] limits = new float[grid.palette().size()];
        float lowest = Float.POSITIVE_INFINITY;
        for (int i = 0; i < limits.length; i++) {
            limits[i] = palette.ground(grid.palette().get(i).name()).cliffHeight() + CLIFF_TOLERANCE;
            lowest = Math.min(lowest, limits[i]);
        }
        if (lowest == Float.POSITIVE_INFINITY) {
            return;
        }
        float[] corners = corners(grid, grids);
        for (int y = 0; y < SIDE; y++) {
            markCliffsInRow(tiles, grid, limits, corners, y);
        }
    }

    private static void markCliffsInRow(byte[] tiles, Grid grid, float[] limits, float[] corners, int y) {
        for (int tile = y * SIDE, corner = y * CORNERS; tile < (y + 1) * SIDE; tile++, corner++) {
            if (tiles[tile] == OPEN && hasStepOver(limits[grid.paletteIndex(tile)], corners, corner)) {
                tiles[tile] = code(Obstacle.CLIFF);
            }
        }
    }

    private static boolean hasStepOver(float limit, float[] corners, int northWest) {
        int southWest = northWest + CORNERS;
        return Math.abs(corners[northWest] - corners[northWest + 1]) > limit
                || Math.abs(corners[northWest] - corners[southWest]) > limit
                || Math.abs(corners[southWest + 1] - corners[northWest + 1]) > limit
                || Math.abs(corners[southWest + 1] - corners[southWest]) > limit;
    }

    /** The heights of all 101 by 101 corners. An unknown one is NaN, which is over no limit. */
    private static float[] corners(Grid grid, Neighbours grids) {
        float[] corners = new float[CORNERS * CORNERS];
        Optional<Grid> east = grids.at(1, 0);
        Optional<Grid> south = grids.at(0, 1);
        for (int i = 0; i < SIDE; i++) {
            grid.heights().copy(i * SIDE, corners, i * CORNERS, SIDE);
            corners[i * CORNERS + SIDE] = height(east, 0, i);
            corners[SIDE * CORNERS + i] = height(south, i, 0);
        }
        corners[corners.length - 1] = height(grids.at(1, 1), 0, 0);
        return corners;
    }

    private static float height(Optional<Grid> grid, int x, int y) {
        return grid.isPresent() ? grid.get().heights().at(Grid.index(x, y)) : Float.NaN;
    }
}
