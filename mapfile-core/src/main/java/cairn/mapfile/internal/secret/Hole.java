package cairn.mapfile.internal.secret;

import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.coord.Tiles;
import cairn.mapfile.internal.layout.Placements.Offset;
import com.google.common.hash.Hashing;
import java.nio.ByteBuffer;

/**
 * A circle of tiles to leave out.
 *
 * @param segment the one that the secret lies in
 */
public record Hole(SegmentId segment, Offset centre, long radius) {
    /** The least distance in tiles from a secret to the centre of its hole. */
    private static final int LEAST_SHIFT = 60;

    /**
     * Covers all within {@code radius} of the secret, but is centred off it, so that its middle gives nothing away. The
     * shift is the same on every run, or the overlap of many holes would point at the secret. It follows from the id of
     * the secret's grid, which is itself left out.
     */
    public static Hole around(SegmentTile tile, Place place, int radius) {
        ByteBuffer random = ByteBuffer.wrap(Hashing.sha256()
                .newHasher()
                .putLong(place.grid().value())
                .putInt(place.dx())
                .putInt(place.dy())
                .putInt(radius)
                .hash()
                .asBytes());
        double angle = 2 * Math.PI * fraction(random);
        double shift = Math.max(LEAST_SHIFT, 0.4 * radius) * (1 + 0.4 * fraction(random));
        long dx = Math.round(shift * StrictMath.cos(angle));
        long dy = Math.round(shift * StrictMath.sin(angle));
        return new Hole(
                tile.segment(),
                new Offset(tile.x() + dx, tile.y() + dy),
                radius + (long) Math.ceil(Math.hypot((double) dx, (double) dy)));
    }

    private static double fraction(ByteBuffer random) {
        return random.getChar() / 65536.0;
    }

    /** Touches the grid and the eight around it. */
    static Hole over(SegmentGrid grid) {
        SegmentTile middle = grid.corner().plus(Tiles.PER_GRID / 2, Tiles.PER_GRID / 2);
        return new Hole(grid.segment(), new Offset(middle.x(), middle.y()), Tiles.PER_GRID * 3L / 4);
    }

    Hole shifted(Offset by) {
        return new Hole(segment, centre.plus(by), radius);
    }

    /** Whether any tile of a square lies inside. */
    boolean touches(Offset corner, long side) {
        double dx = (double) Math.max(0, Math.max(corner.x() - centre.x(), centre.x() - (corner.x() + side - 1)));
        double dy = (double) Math.max(0, Math.max(corner.y() - centre.y(), centre.y() - (corner.y() + side - 1)));
        return Math.hypot(dx, dy) <= (double) radius;
    }
}
