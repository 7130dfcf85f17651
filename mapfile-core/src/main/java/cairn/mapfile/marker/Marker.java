package cairn.mapfile.marker;

import cairn.mapfile.coord.Place;

/**
 * A named point, stored by {@link Place} so that no join moves it off its ground.
 *
 * @param time when it was added to this map or last edited, in milliseconds since 1970
 */
public record Marker(MarkerId id, String name, MarkerStyle style, Place place, long time) {
    /** The most characters in a name. */
    public static final int MAX_NAME_LENGTH = 4096;
}
