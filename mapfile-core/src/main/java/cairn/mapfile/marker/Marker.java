package cairn.mapfile.marker;

import cairn.mapfile.coord.Place;

/**
 * A named point, stored by {@link Place} so that no join moves it off its ground.
 *
 * @param time when it was added to this map or last edited, in milliseconds since 1970
 */
public record Marker(MarkerId id, String name, MarkerStyle style, Place place, long time, Origin origin) {
    /** The most characters in a name. */
    public static final int MAX_NAME_LENGTH = 4096;

    /** How a marker came to this map. Editing it does not change that. The order is part of the stored format. */
    public enum Origin {
        PLAYER,
        /** The game showed it to one of this map's characters. */
        SERVER,
        IMPORT
    }

    /** A marker of the player's own. */
    public Marker(MarkerId id, String name, MarkerStyle style, Place place, long time) {
        this(id, name, style, place, time, Origin.PLAYER);
    }
}
