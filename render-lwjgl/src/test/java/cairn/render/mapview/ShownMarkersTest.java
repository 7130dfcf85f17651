package cairn.render.mapview;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerId;
import cairn.mapfile.marker.MarkerStyle;
import cairn.render.ui.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ShownMarkersTest {
    private static final SegmentId SEGMENT = new SegmentId(1);
    private static final MarkerStyle ICON = new MarkerStyle.Icon(new ResourceRef("gfx/terobjs/mm/burrow", 1), 0);

    @Test
    void aCrowdIsThinnedEvenlyAndThePlayersOwnFlagStays() {
        Random random = new Random(1);
        List<LocatedMarker> markers = new ArrayList<>();
        for (int id = 1; id <= 20_000; id++) {
            markers.add(marker(id, ICON, random.nextInt(-3000, 3000), random.nextInt(-3000, 3000)));
        }
        LocatedMarker flag = marker(20_001, new MarkerStyle.Flag(-1, true), 10, 10);
        markers.add(flag);

        List<LocatedMarker> shown = new ShownMarkers(markers).in(view(-4).cells(), 150);

        assertThat(shown).hasSizeBetween(100, 150).contains(flag);
        assertThat(shown).filteredOn(each -> each.tile().x() < 0).hasSizeBetween(60, 90);
    }

    @Test
    void markersThatWouldHideEachOtherPartOnZoomingIn() {
        ShownMarkers sheet = new ShownMarkers(List.of(marker(1, ICON, 1, 1), marker(2, ICON, 30, 30)));

        assertThat(sheet.in(view(Viewport.FURTHEST).cells(), 150)).hasSize(1);
        assertThat(sheet.in(view(0).cells(), 150)).hasSize(2);
    }

    private static Viewport view(int zoom) {
        return new Viewport(new Box(0, 0, 600, 600), new MapPoint(SEGMENT, 0, 0), zoom, 1);
    }

    private static LocatedMarker marker(long id, MarkerStyle style, int x, int y) {
        Marker marker = new Marker(new MarkerId(id), "Marker " + id, style, new Place(new GridId(1), x, y), 0);
        return new LocatedMarker(marker, new SegmentTile(SEGMENT, x, y));
    }
}
