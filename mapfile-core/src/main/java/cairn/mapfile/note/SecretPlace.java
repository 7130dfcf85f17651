package cairn.mapfile.note;

import cairn.mapfile.coord.Place;
import cairn.mapfile.marker.MarkerId;

/**
 * Ground that must not leave the map. It stays in force, where it is, if its marker is renamed, moved or removed.
 *
 * @param marker the marker that was made secret, which may be gone
 * @param name that marker's name at the time
 * @param place where that marker was at the time
 * @param radius in tiles
 */
public record SecretPlace(MarkerId marker, String name, Place place, int radius) {}
