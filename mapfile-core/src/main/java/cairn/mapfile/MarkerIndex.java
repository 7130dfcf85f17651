package cairn.mapfile;

import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.marker.MarkerStyle.ForkIcon;
import cairn.mapfile.marker.MarkerStyle.Icon;
import com.google.common.base.Suppliers;
import com.google.common.collect.Maps;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** A snapshot's markers, resolved when first needed, and found by what makes two markers the same. Thread-safe. */
final class MarkerIndex {
    /** Markers are equal when their kind, icon, name and ground are. Colour, object id and data do not count. */
    record Identity(String kind, String icon, String name, SegmentTile tile) {
        static Identity of(String name, MarkerStyle style, SegmentTile tile) {
            if (style instanceof Icon icon) {
                return new Identity("icon", icon.icon().name(), name, tile);
            }
            if (style instanceof ForkIcon fork) {
                return new Identity(fork.kind().name(), fork.icon().name(), name, tile);
            }
            return new Identity("flag", "", name, tile);
        }

        static Identity of(LocatedMarker located) {
            return of(located.marker().name(), located.marker().style(), located.tile());
        }
    }

    private final Supplier<List<LocatedMarker>> all;
    private final Supplier<Map<Identity, Marker>> current;
    private final Supplier<Map<Identity, Marker>> retired;

    MarkerIndex(Tables tables) {
        all = Suppliers.memoize(tables::markers);
        current = Suppliers.memoize(() -> byIdentity(all.get()));
        retired = Suppliers.memoize(() -> byIdentity(tables.retiredMarkers()));
    }

    private static Map<Identity, Marker> byIdentity(List<LocatedMarker> markers) {
        Map<Identity, Marker> found = Maps.newHashMapWithExpectedSize(markers.size());
        markers.forEach(located -> found.putIfAbsent(Identity.of(located), located.marker()));
        return found;
    }

    List<LocatedMarker> all() {
        return all.get();
    }

    Optional<Marker> find(Identity identity) {
        return Optional.ofNullable(current.get().get(identity));
    }

    /** Whether the player has deleted, renamed or moved such a marker. */
    boolean isRetired(Identity identity) {
        return retired.get().containsKey(identity);
    }
}
