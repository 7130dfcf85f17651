package cairn.render.mapview;

import cairn.mapfile.MapFile;
import java.util.List;
import java.util.Optional;

/** Where the player is, as the flat maps need to know it: with a character, or only with a camera. */
public interface MapHost {
    /** Somebody to show as a dot. A stranger has no name. */
    record Figure(String name, MapPoint at, int color) {}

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
}
