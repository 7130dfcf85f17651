package cairn.mapfile;

import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.source.MarkerCodec;
import java.util.HashSet;
import java.util.Set;

/**
 * The flags that some forks' markers are exported as. Such a flag is not {@linkplain MarkerIdentity equal} to its marker,
 * so without this a round trip through an export would set one beside the other.
 */
final class StandInFlags {
    private record Flag(String name, SegmentTile tile, MarkerStyle style) {}

    private final Set<Flag> flags = new HashSet<>();

    static StandInFlags of(Iterable<LocatedMarker> markers) {
        StandInFlags standIns = new StandInFlags();
        for (LocatedMarker located : markers) {
            standIns.addFor(
                    located.marker().name(), located.tile(), located.marker().style());
        }
        return standIns;
    }

    void addFor(String name, SegmentTile tile, MarkerStyle style) {
        MarkerStyle exported = MarkerCodec.portable(style);
        if (exported.getClass() != style.getClass()) {
            flags.add(new Flag(name, tile, exported));
        }
    }

    boolean contain(String name, SegmentTile tile, MarkerStyle style) {
        return !flags.isEmpty() && flags.contains(new Flag(name, tile, style));
    }
}
