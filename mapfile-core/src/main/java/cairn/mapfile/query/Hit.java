package cairn.mapfile.query;

import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.palette.Ground;
import java.util.Optional;

/** Something that a {@link Search} found. */
public sealed interface Hit {
    String name();

    SegmentTile tile();

    /** In tiles, as the crow flies. Empty from another segment. */
    default Optional<Double> distanceFrom(SegmentTile origin) {
        return origin.segment().equals(tile().segment()) ? Optional.of(origin.distanceTo(tile())) : Optional.empty();
    }

    /** A marker whose name, or whose icon's name, holds the text. */
    record OfMarker(LocatedMarker located) implements Hit {
        @Override
        public String name() {
            return located.marker().name();
        }

        @Override
        public SegmentTile tile() {
            return located.tile();
        }
    }

    /**
     * A patch of one tileset: all of it within a grid, and within the neighbouring grids that it runs on into.
     *
     * @param tile the patch's tile nearest to where the search started, or else one in the grid that has most of it
     * @param tiles the patch's area
     */
    record OfGround(Ground ground, SegmentTile tile, long tiles) implements Hit {
        @Override
        public String name() {
            return ground.displayName();
        }
    }
}
