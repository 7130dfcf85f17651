package cairn.mapfile.share;

import cairn.mapfile.marker.MarkerStyle;

/** Which markers go out, from the most to the fewest. */
enum SharedMarkers {
    ALL,
    THE_GAMES,
    NONE;

    boolean includes(MarkerStyle style) {
        return this == ALL || (this == THE_GAMES && style instanceof MarkerStyle.Icon);
    }
}
