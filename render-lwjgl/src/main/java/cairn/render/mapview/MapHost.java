package cairn.render.mapview;

import cairn.mapfile.MapFile;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.grid.ResourceRef;
import cairn.render.mapview.edit.Dialogs;
import java.util.List;
import java.util.Optional;

/** Where the player is, as the flat maps need to know it: with a character, or only with a camera. */
public interface MapHost {
    /** Which symbol somebody gets. Later ones are drawn on top. */
    enum Role {
        ANIMAL,
        DANGEROUS_ANIMAL,
        KIN,
        STRANGER,
        OWN
    }

    /**
     * Somebody to show on the maps.
     *
     * @param icon the game's, which replaces the symbol if it is at hand
     * @param route the tiles that it has yet to walk through, which may lie in several segments
     */
    record Figure(
            Role role, String name, MapPoint at, int color, Optional<ResourceRef> icon, List<SegmentTile> route) {}

    Optional<MapFile> map();

    /** Where the character on screen stands or, with no character, where the camera looks. */
    Optional<MapPoint> here();

    /** Where the camera faces, in radians clockwise from north. */
    double heading();

    /** The most important last. */
    List<Figure> figures();

    /** Whether there is nobody to walk, and the map must not be changed. */
    boolean isOnlyViewing();

    /** Travels there, as a {@code waypoint} after any order under way. With no character, flies there. */
    void goTo(MapPoint point, boolean waypoint);

    void lookAt(MapPoint point);

    /** The maps that can take this one's place, which in play the world decides. Reads the disk. */
    default List<Dialogs.Choice> otherMaps() {
        return List.of();
    }
}
