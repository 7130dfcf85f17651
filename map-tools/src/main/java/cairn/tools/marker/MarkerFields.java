package cairn.tools.marker;

import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.segment.SegmentCatalog;
import cairn.tools.command.Words;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A marker as the commands print it.
 *
 * @param x in tiles, within the segment
 * @param color as {@code #RRGGBB}, with two more digits unless it is opaque
 * @param grid with {@code dx} and {@code dy}, the address that no join changes
 */
record MarkerFields(
        long id,
        String name,
        String kind,
        long segment,
        int x,
        int y,
        @Nullable String color,
        @Nullable String icon,
        boolean showInWorld,
        String grid,
        int dx,
        int dy,
        String time) {

    static MarkerFields of(LocatedMarker located) {
        Marker marker = located.marker();
        String kind = "icon";
        String color = null;
        String icon = null;
        if (marker.style() instanceof MarkerStyle.Flag flag) {
            kind = "flag";
            color = flag.color().toString();
        } else if (marker.style() instanceof MarkerStyle.ForkIcon fork) {
            kind = Words.key(fork.kind());
            color = fork.color().toString();
            icon = fork.icon().name();
        } else if (marker.style() instanceof MarkerStyle.Icon game) {
            icon = game.icon().name();
        }
        return new MarkerFields(
                marker.id().value(),
                marker.name(),
                kind,
                located.tile().segment().value(),
                located.tile().x(),
                located.tile().y(),
                color,
                icon,
                marker.style() instanceof MarkerStyle.Flag flag && flag.showInWorld(),
                marker.place().grid().toString(),
                marker.place().dx(),
                marker.place().dy(),
                Instant.ofEpochMilli(marker.time()).toString());
    }

    static MarkerFields of(Marker marker, MapSnapshot map) {
        return of(new LocatedMarker(marker, map.resolve(marker.place()).orElseThrow()));
    }

    String describe(SegmentCatalog segments) {
        return "\"" + name + "\" (#" + id + ") at " + x + "," + y + " in " + segments.label(new SegmentId(segment));
    }
}
