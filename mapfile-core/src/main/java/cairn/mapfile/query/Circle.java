package cairn.mapfile.query;

import static com.google.common.base.Preconditions.checkArgument;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.coord.Tiles;

/** The tiles of one segment that lie at most {@code radius} tiles from a centre. */
public record Circle(SegmentTile centre, int radius) {
    public Circle {
        checkArgument(radius >= 0, "a radius cannot be negative");
    }

    public boolean contains(SegmentTile tile) {
        return tile.segment().equals(centre.segment()) && centre.distanceTo(tile) <= radius;
    }

    /** Whether any tile of the grid lies inside. */
    public boolean touches(SegmentGrid grid) {
        SegmentTile corner = grid.corner();
        return contains(
                new SegmentTile(grid.segment(), nearest(centre.x(), corner.x()), nearest(centre.y(), corner.y())));
    }

    private static int nearest(int tile, int gridStart) {
        return Math.max(gridStart, Math.min(gridStart + Tiles.PER_GRID - 1, tile));
    }
}
