package cairn.mapfile;

import cairn.mapfile.binary.ByteWriter;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.coord.Tiles;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.marker.MarkerStyle.ForkIcon;
import cairn.mapfile.marker.MarkerStyle.Icon;

/** Markers are equal when their kind, icon, name and ground are. Colour, object id and data do not count. */
record MarkerIdentity(String kind, String icon, String name, SegmentTile tile) {
    private static final SegmentId ANY_SEGMENT = new SegmentId(0);

    static MarkerIdentity of(String name, MarkerStyle style, SegmentTile tile) {
        if (style instanceof Icon icon) {
            return new MarkerIdentity("icon", icon.icon().name(), name, tile);
        }
        if (style instanceof ForkIcon fork) {
            return new MarkerIdentity(fork.kind().name(), fork.icon().name(), name, tile);
        }
        return new MarkerIdentity("flag", "", name, tile);
    }

    static MarkerIdentity of(LocatedMarker located) {
        return of(located.marker().name(), located.marker().style(), located.tile());
    }

    static long likenessOf(Marker marker) {
        SegmentTile offset =
                new SegmentTile(ANY_SEGMENT, marker.place().dx(), marker.place().dy());
        return of(marker.name(), marker.style(), offset).likeness();
    }

    /** A checksum that equal markers share. It takes only the tile within its grid, so that no join changes it. */
    long likeness() {
        ByteWriter out = new ByteWriter().str(kind).str(icon).str(name);
        out.u8(Math.floorMod(tile.x(), Tiles.PER_GRID)).u8(Math.floorMod(tile.y(), Tiles.PER_GRID));
        return Packer.fingerprint(out);
    }
}
