package cairn.mapfile.note;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.Place;
import cairn.mapfile.marker.MarkerId;
import cairn.mapfile.marker.MarkerStyle;
import java.util.List;

/** Where the ground and the markers of one snapshot came from, and what was taken out on purpose. Calls may block. */
public interface Provenance {
    /** What each source has contributed, in order of name. Reads the whole index, but no grid. */
    List<SourceSummary> sources();

    /** The names of the sources, without play. Cheap. */
    List<String> sourceNames();

    /** Which sources had a grid, play among them, and in which versions. Empty if the grid is not on the map. */
    List<Sighting> sightings(GridId id);

    /** The names of the sources that had a marker. */
    List<String> sourcesOf(MarkerId id);

    /** Whether the keeper has forgotten the version of a grid that was seen at that time. */
    boolean wasForgotten(GridId id, long time);

    /** Whether the player has deleted, renamed or moved such a marker, so that no import brings it back. */
    boolean wasRemoved(String name, MarkerStyle style, Place place);
}
