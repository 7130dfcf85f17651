package cairn.testkit.world;

import cairn.mapfile.coord.SegmentTile;
import java.util.Optional;

/**
 * An object that never moves.
 *
 * @param leadsTo for an entrance, where it puts a character
 * @param landmark the marker that the server offers to those who see it
 */
public record Scenery(String resource, SegmentTile at, Optional<SegmentTile> leadsTo, Optional<Landmark> landmark) {
    static Scenery plain(String resource, SegmentTile at) {
        return new Scenery(resource, at, Optional.empty(), Optional.empty());
    }

    static Scenery entrance(String resource, SegmentTile at, SegmentTile leadsTo) {
        return new Scenery(resource, at, Optional.of(leadsTo), Optional.empty());
    }

    Scenery markedAs(Landmark marker) {
        return new Scenery(resource, at, leadsTo, Optional.of(marker));
    }
}
