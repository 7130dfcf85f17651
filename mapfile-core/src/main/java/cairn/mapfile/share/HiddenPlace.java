package cairn.mapfile.share;

import static com.google.common.base.Preconditions.checkArgument;

import cairn.mapfile.coord.Place;

/**
 * A place to leave out, with all that lies within {@code radius} tiles of it.
 *
 * @param name that of the marker there
 * @param isSecret whether it is one of the map's secrets, and not hidden for one job only
 */
public record HiddenPlace(String name, Place place, int radius, boolean isSecret) {
    public HiddenPlace {
        checkArgument(radius >= 0, "a radius cannot be negative");
    }
}
