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
 * @param likeness a checksum that equal markers share, and a fork's marker with its {@linkplain #ofStandIn stand-in}. It
 *     takes only the tile within its grid, so that no join changes it
 */
public record MarkerIdentity(String kind, String icon, String name, SegmentTile tile, long likeness) {
    private static final SegmentId ANY_SEGMENT = new SegmentId(0);

    public static MarkerIdentity of(String name, MarkerStyle style, SegmentTile tile) {
        MarkerStyle exported = MarkerCodec.portable(style);
        String counted = exported instanceof Icon ? "" : name;
        long likeness = checksum(kindOf(exported), iconOf(exported), counted, tile);
        return new MarkerIdentity(kindOf(style), iconOf(style), counted, tile, likeness);
    }

    /** Whether the style is that of an icon which the game itself places. */
    public static boolean isLandmark(MarkerStyle style) {
        return MarkerCodec.portable(style) instanceof Icon;
    }

    private static String kindOf(MarkerStyle style) {
        return style instanceof ForkIcon fork ? fork.kind().name() : style instanceof Icon ? "icon" : "flag";
    }

    private static String iconOf(MarkerStyle style) {
        return style instanceof Icon icon
                ? icon.icon().name()
                : style instanceof ForkIcon fork ? fork.icon().name() : "";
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

    /** The likeness is a checksum of the names already. */
    @Override
    public int hashCode() {
        return (Long.hashCode(likeness) + tile.x()) * 0x9e3779b1 + tile.y();
    }

    private static long checksum(String kind, String icon, String name, SegmentTile tile) {
        ByteWriter out = new ByteWriter().str(kind).str(icon).str(name);
        out.u8(Math.floorMod(tile.x(), Tiles.PER_GRID)).u8(Math.floorMod(tile.y(), Tiles.PER_GRID));
        return Fingerprint.of(out);
    }
}
