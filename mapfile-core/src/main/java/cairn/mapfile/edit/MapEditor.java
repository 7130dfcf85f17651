package cairn.mapfile.edit;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerId;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.note.Entrance;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Collection;

/**
 * Gathers changes into one commit, which is one entry of the history. Each call sees those before it. A refused call
 * throws {@code MapException} and changes nothing itself.
 *
 * <pre>{@code
 * map.edit(editor -> clayPits.forEach(pit -> editor.removeMarker(pit.id())));
 * }</pre>
 *
 * <p>An editor is valid only during the function that receives it. That function runs again if another process commits
 * first, so it should have no other effect that a second run would repeat.
 */
public interface MapEditor {
    /** Adds a marker or, if the map has an equal one on that tile, gives that one this name and style. */
    @CanIgnoreReturnValue
    Marker addMarker(String name, MarkerStyle style, Place place);

    /** No import brings back the marker under its old name or on its old tile. */
    @CanIgnoreReturnValue
    Marker editMarker(MarkerId id, String name, MarkerStyle style, Place place);

    /** No import brings it back. */
    void removeMarker(MarkerId id);

    /** Keeps the ground within that many tiles of a marker from leaving the map, or changes that radius. */
    void addSecret(MarkerId marker, int radius);

    /** Lets a secret's ground leave again. Its marker need not exist any more. */
    void removeSecret(MarkerId marker);

    /** The name outlives joins. An empty one removes it; a number, or another segment's name, is refused. */
    void nameSegment(SegmentId segment, String name);

    /** Says whether a segment may leave although the map cannot place it. A join keeps the mark if both sides have it. */
    void shareSegment(SegmentId segment, boolean shared);

    /** Links two places, unless the map has an entrance between them. */
    void addEntrance(Place from, Place to);

    void removeEntrance(Entrance entrance);

    /**
     * Removes the grids and markers that only this source brought. Where it replaced another version of a grid, that
     * comes back if it is still stored. Markers that the player has edited stay. The name may lack its extension, and
     * its case does not matter, as long as only one source fits.
     */
    void forgetSource(String source);

    /** Like {@link #forgetSource} for these grids and markers only, and with no record that they were forgotten. */
    void withdraw(String source, Collection<GridId> grids, Collection<MarkerId> markers);

    /** Removes a segment's grids, markers and entrances, whoever brought them. Its secrets stay. */
    void forgetSegment(SegmentId segment);

    /** Removes the markers and entrances within that many tiles, and every grid that the circle touches. */
    void forgetArea(SegmentTile centre, int radius);

    /** Words the history's entry, which otherwise names the first change and counts the others. */
    void describe(String description);

    /** For background work: extends the history's newest entry, if that has the same key and began within 8 hours. */
    void foldInto(String key);
}
