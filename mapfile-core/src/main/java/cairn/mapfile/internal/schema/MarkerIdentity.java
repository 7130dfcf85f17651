package cairn.mapfile.internal.schema;

import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.coord.Tiles;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.codec.MarkerCodec;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.marker.MarkerStyle.ForkIcon;
import cairn.mapfile.marker.MarkerStyle.Icon;
import java.util.Optional;

/**
 * Markers are equal when their kind, icon, name and ground are. Colour, object id and data do not count, and neither does
 * the name of one of the game's icons, which the server can change.
 *
 * @param likeness a checksum that equal markers share; it takes only the tile within its grid, so that no join changes it
 */
public record MarkerIdentity(String kind, String icon, String name, SegmentTile tile, long likeness) {
    private static final SegmentId ANY_SEGMENT = new SegmentId(0);

    public static MarkerIdentity of(String name, MarkerStyle style, SegmentTile tile) {
        if (style instanceof Icon icon) {
            return of("icon", icon.icon().name(), "", tile);
        }
        if (style instanceof ForkIcon fork) {
            return of(fork.kind().name(), fork.icon().name(), name, tile);
        }
        return of("flag", "", name, tile);
    }

    public static MarkerIdentity of(LocatedMarker located) {
        return of(located.marker().name(), located.marker().style(), located.tile());
    }

    /** That of the flag which an export holds in place of some forks' markers. Empty for any other marker. */
    public static Optional<MarkerIdentity> ofStandIn(String name, MarkerStyle style, SegmentTile tile) {
        MarkerStyle exported = MarkerCodec.portable(style);
        return exported.getClass() == style.getClass() ? Optional.empty() : Optional.of(of(name, exported, tile));
    }

    public static long likenessOf(Marker marker) {
        SegmentTile offset =
                new SegmentTile(ANY_SEGMENT, marker.place().dx(), marker.place().dy());
        return of(marker.name(), marker.style(), offset).likeness();
    }

    private static MarkerIdentity of(String kind, String icon, String name, SegmentTile tile) {
        ByteWriter out = new ByteWriter().str(kind).str(icon).str(name);
        out.u8(Math.floorMod(tile.x(), Tiles.PER_GRID)).u8(Math.floorMod(tile.y(), Tiles.PER_GRID));
        return new MarkerIdentity(kind, icon, name, tile, Fingerprint.of(out));
    }
}
