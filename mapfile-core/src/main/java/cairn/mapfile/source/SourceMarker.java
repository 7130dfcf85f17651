package cairn.mapfile.source;

import cairn.mapfile.marker.MarkerStyle;

/**
 * A marker as a source places it.
 *
 * @param segment the source's own id for the segment
 */
public record SourceMarker(long segment, int tileX, int tileY, String name, MarkerStyle style) {}
