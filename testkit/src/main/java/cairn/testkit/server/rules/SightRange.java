package cairn.testkit.server.rules;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.Tiles;
import cairn.session.protocol.SessionPoint;
import java.util.ArrayList;
import java.util.List;

/** The square in which a character sees objects. It moves in whole blocks, so that it seldom has to be searched. */
public record SightRange(SegmentId area, int blockX, int blockY) {
    private static final int TILES_A_BLOCK = 10;
    private static final int REACH_IN_BLOCKS = 5;

    public static SightRange from(WorldPoint eye) {
        return new SightRange(eye.area(), blockOf(eye.x()), blockOf(eye.y()));
    }

    public boolean contains(WorldPoint spot) {
        return Math.abs(blockOf(spot.x()) - blockX) <= REACH_IN_BLOCKS
                && Math.abs(blockOf(spot.y()) - blockY) <= REACH_IN_BLOCKS
                && spot.area().equals(area);
    }

    /** The grids that it touches. */
    public List<SegmentGrid> grids() {
        List<SegmentGrid> grids = new ArrayList<>();
        for (int y = gridOf(blockY - REACH_IN_BLOCKS); y <= gridOf(blockY + REACH_IN_BLOCKS); y++) {
            for (int x = gridOf(blockX - REACH_IN_BLOCKS); x <= gridOf(blockX + REACH_IN_BLOCKS); x++) {
                grids.add(new SegmentGrid(area, x, y));
            }
        }
        return grids;
    }

    private static int blockOf(long position) {
        return (int) Math.floorDiv(position, TILES_A_BLOCK * SessionPoint.PER_TILE);
    }

    private static int gridOf(int block) {
        return Tiles.gridOf(block * TILES_A_BLOCK);
    }
}
