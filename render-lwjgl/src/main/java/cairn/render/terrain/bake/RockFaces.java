package cairn.render.terrain.bake;

import cairn.mapfile.palette.GroundKind;
import cairn.mapfile.route.Passability;
import com.google.common.primitives.Booleans;

/**
 * Finds the samples of a cell that are cliffs or walls, so that the shader marks exactly what stops a walk. A steep slope that
 * can be climbed is not marked.
 */
final class RockFaces {
    /** {@code terrain.frag} has the same numbers. */
    static final int NONE = 0;

    static final int CLIFF = 1;
    static final int CAVE_WALL = 2;
    static final int ROOM_WALL = 3;
    static final int THIN_WALL = 4;

    private static final int ROW = CellSamples.SIDE;

    /** In cells with more tiles to a sample than this, a low cliff cannot be told from a hillside. */
    private static final int MOST_TILES_FOR_STEPS = 4;

    private final CellSamples ground;
    private final boolean[] solid;

    private final float[] cliffHeights;

    RockFaces(CellSamples ground) {
        this.ground = ground;
        solid = ground.tilesWhere(RockFaces::isSolid);

        cliffHeights = new float[solid.length];
        for (int i = 0; i < cliffHeights.length; i++) {
            cliffHeights[i] = i == CellSamples.UNEXPLORED
                    ? Float.POSITIVE_INFINITY
                    : ground.tilesets.get(i - 1).ground().cliffHeight() + Passability.CLIFF_TOLERANCE;
        }
    }

    private static boolean isSolid(GroundKind kind) {
        return switch (kind) {
            case CAVE_WALL, ROCK, ORE, VOID -> true;
            default -> false;
        };
    }

    /** Caves and rooms are level in the map. A sample's north-west corner is drawn raised if solid ground lies all round it. */
    boolean isRaised(int at) {
        int[] tiles = ground.tiles;
        int own = tiles[at];
        int west = tiles[at - 1];
        int north = tiles[at - ROW];
        int northWest = tiles[at - ROW - 1];
        return isClosed(own)
                && isClosed(west)
                && isClosed(north)
                && isClosed(northWest)
                && (solid[own] || solid[west] || solid[north] || solid[northWest]);
    }

    private boolean isClosed(int tile) {
        return solid[tile] || tile == CellSamples.UNEXPLORED;
    }

    /** The kind of face on a sample, which must lie at least two samples inside the margin. */
    int faceAt(int at) {
        int tile = ground.tiles[at];
        if (!solid[tile]) {
            return isCliff(at, cliffHeights[tile]) ? CLIFF : NONE;
        }
        if (openNeighbour(at) == at) {
            return NONE;
        }
        // A wall one tile thick has no raised corner, so it is only painted on the floor.
        if (raisedCorners(at) == 0) {
            return THIN_WALL;
        }
        // Named rock and ore keep their own colours.
        return switch (ground.tilesets.get(tile - 1).ground().kind()) {
            case VOID -> ROOM_WALL;
            case CAVE_WALL -> CAVE_WALL;
            default -> NONE;
        };
    }

    /** For a face, the sample whose colour it is drawn over. Half of a wall's outer corner lies flat, and that half is drawn as floor. */
    int footOf(int at) {
        return solid[ground.tiles[at]] && raisedCorners(at) <= 1 ? openNeighbour(at) : at;
    }

    private int raisedCorners(int at) {
        return Booleans.countTrue(isRaised(at), isRaised(at + 1), isRaised(at + ROW), isRaised(at + ROW + 1));
    }

    /** One of the eight neighbours that is not solid, or the sample itself if none is. */
    private int openNeighbour(int at) {
        for (int row = at - ROW; row <= at + ROW; row += ROW) {
            for (int near = row - 1; near <= row + 1; near++) {
                if (!isClosed(ground.tiles[near])) {
                    return near;
                }
            }
        }
        return at;
    }

    /** The game's rule: two corners that share a side differ by more than the tileset's limit. */
    private boolean isCliff(int at, float limit) {
        return limit != Float.POSITIVE_INFINITY
                && (isStep(at, 1, limit)
                        || isStep(at + ROW, 1, limit)
                        || isStep(at, ROW, limit)
                        || isStep(at + 1, ROW, limit));
    }

    private boolean isStep(int from, int stride, float limit) {
        float rise = rise(from, stride);
        if (rise <= limit || rise > limit * ground.tilesPerSample) {
            return rise > limit;
        }
        // A coarse sample spans several tiles, so its rise is a cliff only if it stands out from the slope on both
        // sides.
        float slope = Math.max(rise(from - stride, stride), rise(from + stride, stride));
        return ground.tilesPerSample <= MOST_TILES_FOR_STEPS && rise - slope > limit / 2;
    }

    private float rise(int from, int stride) {
        boolean explored =
                ground.tiles[from] != CellSamples.UNEXPLORED && ground.tiles[from + stride] != CellSamples.UNEXPLORED;
        return explored ? Math.abs(ground.heights[from + stride] - ground.heights[from]) : 0;
    }
}
