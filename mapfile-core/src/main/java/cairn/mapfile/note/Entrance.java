package cairn.mapfile.note;

import cairn.mapfile.coord.Place;

/**
 * A way between two places, such as a door, a cave mouth or a ladder. One entrance serves both directions.
 *
 * @param from where it was first entered
 * @param to where that led
 * @param walked whether a character has used it; otherwise the keeper linked its ends
 */
public record Entrance(Place from, Place to, boolean walked) {}
