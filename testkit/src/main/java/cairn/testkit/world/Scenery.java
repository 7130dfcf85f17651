package cairn.testkit.world;

import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.coord.Tiles;
import java.util.Optional;

/**
 * An object as the world places it. Its footprint lies wholly on its own grid.
 *
 * @param open for a gate, whether it starts open
 * @param leadsTo for an entrance, where it puts a character
 * @param landmark the marker that the server offers to those who see it
 */
public record Scenery(
        String resource,
        SegmentTile at,
        Pose pose,
        boolean open,
        Optional<SegmentTile> leadsTo,
        Optional<Landmark> landmark) {
    /**
     * How an object stands on its tile.
     *
     * @param east how far its centre is from the tile's, in tiles
     * @param facing in radians, from east towards south
     */
    public record Pose(double east, double south, double facing) {
        static final Pose EAST = new Pose(0, 0, 0);
        static final Pose SOUTH = new Pose(0, 0, Math.PI / 2);
        static final Pose WEST = new Pose(0, 0, Math.PI);
        static final Pose NORTH = new Pose(0, 0, 3 * Math.PI / 2);
    }

    static Scenery of(String resource, SegmentTile at, Pose pose) {
        return new Scenery(resource, at, pose, false, Optional.empty(), Optional.empty());
    }

    static Scenery of(String resource, SegmentTile at) {
        return of(resource, at, Pose.EAST);
    }

    Scenery opened() {
        return new Scenery(resource, at, pose, true, leadsTo, landmark);
    }

    Scenery leadingTo(SegmentTile landing) {
        return new Scenery(resource, at, pose, open, Optional.of(landing), landmark);
    }

    Scenery markedAs(Landmark marker) {
        return new Scenery(resource, at, pose, open, leadsTo, Optional.of(marker));
    }

    /** How many tiles its footprint reaches from its own tile, along either axis. */
    int reach() {
        return SceneryBox.of(resource)
                .map(box -> (int) Math.round(Math.max(box.halfX(), box.halfY()) / Tiles.WORLD_UNITS))
                .orElse(0);
    }

    /** How many tiles lie from the furthest reach of its footprint to a tile. */
    int clearanceTo(SegmentTile tile) {
        return Math.max(Math.abs(at.x() - tile.x()), Math.abs(at.y() - tile.y())) - reach();
    }

    /** The open tile before a building's first door. */
    SegmentTile doorstep() {
        BuildingDoor door = BuildingDoor.of(resource).get(0);
        double angle = pose.facing() + Math.atan2(door.y(), door.x());
        double tiles = Math.hypot(door.x(), door.y()) / Tiles.WORLD_UNITS + 1.4;
        return at.plus((int) Math.round(tiles * Math.cos(angle)), (int) Math.round(tiles * Math.sin(angle)));
    }
}
