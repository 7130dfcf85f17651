package cairn.mapfile;

import static cairn.mapfile.Sketch.BLUE;
import static cairn.mapfile.Sketch.RED;
import static cairn.mapfile.Sketch.UPDATE;
import static cairn.mapfile.Sketch.export;
import static cairn.mapfile.Sketch.id;
import static cairn.mapfile.Sketch.markerNames;
import static cairn.mapfile.Sketch.walk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cairn.mapfile.Sketch.Export;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerId;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class MarkersTest extends AuditedMapTest {
    /** An import looks its markers up one by one if they are few beside the map's, and else reads all. */
    @ParameterizedTest
    @ValueSource(ints = {0, 100})
    void aDeletedRenamedOrMovedMarkerDoesNotReturnEvenAfterAJoin(int others) {
        Export export = export().segment(1, 8)
                .rectangle(0, 0, 1, 1)
                .marker("Deleted", 1, 1)
                .marker("Renamed", 2, 2)
                .marker("Moved", 3, 3);
        export.into(map);
        List<Marker> markers =
                map.snapshot().markers().stream().map(LocatedMarker::marker).toList();
        map.removeMarker(markers.get(0).id());
        map.editMarker(markers.get(1).id(), "New name", RED, markers.get(1).place());
        map.editMarker(markers.get(2).id(), "Moved", RED, new Place(id(0, 0), 50, 50));
        IntStream.range(0, others).forEach(x -> map.addMarker("Other", RED, new Place(id(0, 0), x, 9)));
        walk(map, 3, 0);
        walk(map, 1, 0);

        assertThat(export.into(map, UPDATE).markersKnown()).isEqualTo(3);
        assertThat(map.offerMarker("Deleted", RED, markers.get(0).place())).isEmpty();
        assertThat(markerNames(map)).startsWith("New name", "Moved").hasSize(2 + others);
    }

    @Test
    void aTileOnUnexploredGroundIsTiedToTheNearestGrid() {
        export().rectangle(0, 0, 3, 3).rectangle(9, 0, 1, 1).into(map);
        SegmentTile origin = entry(0, 0).at().corner();

        assertThat(map.snapshot().placeOf(origin.plus(705, 10))).contains(new Place(id(9, 0), -195, 10));
        assertThat(map.snapshot().placeOf(origin.plus(-100_000, 250))).contains(new Place(id(0, 2), -100_000, 50));
    }

    @Test
    void thePlayerCanPutADeletedMarkerBack() {
        walk(map, 0, 0);
        Place place = new Place(id(0, 0), 1, 1);
        map.removeMarker(map.addMarker("Home", RED, place).id());
        map.addMarker("Home", RED, place);

        assertThat(markerNames(map)).containsExactly("Home");
    }

    @Test
    void markersAreEqualByTheGroundThatTheyResolveTo() {
        walk(map, 0, 0);
        Marker first = map.addMarker("Home", RED, new Place(id(0, 0), -30, 5));
        Marker second = map.addMarker("Home", BLUE, new Place(id(-1, 0), 70, 5));
        map.addMarker("Home", BLUE, new Place(id(0, 0), 70, 5));

        assertThat(second.id()).isEqualTo(first.id());
        assertThat(map.snapshot().markers())
                .extracting(located -> located.marker().style())
                .containsExactly(BLUE, BLUE);
    }

    @Test
    void aJoinComparesMarkersAgainAndKeepsTheLatestEdit() {
        walk(map, 0, 0);
        walk(map, 4, 0);
        map.addMarker("Between", RED, new Place(id(1, 0), 150, 0));
        map.addMarker("Between", BLUE, new Place(id(3, 0), -50, 0));
        walk(map, 2, 0);

        assertThat(map.snapshot().markers())
                .extracting(located -> located.marker().style())
                .containsExactly(BLUE);
    }

    @Test
    void badEditsAreRefusedByName() {
        walk(map, 0, 0);
        Place place = new Place(id(0, 0), 0, 0);
        map.addMarker("Taken", RED, place);
        Marker other = map.addMarker("Other", RED, place);

        assertThatThrownBy(() -> map.editMarker(other.id(), "Taken", RED, place))
                .hasMessageContaining("already");
        assertThatThrownBy(() -> map.addMarker("A", RED, new Place(id(9, 9), 0, 0)))
                .hasMessageContaining("no grid");
        assertThatThrownBy(() -> map.addMarker("a\0b", RED, place)).hasMessageContaining("zero character");
        assertThatThrownBy(() -> map.addMarker("a".repeat(5000), RED, place)).hasMessageContaining("4096");
        assertThatThrownBy(() -> map.removeMarker(new MarkerId(99))).hasMessageContaining("no marker 99");
        assertThat(markerNames(map)).containsExactly("Taken", "Other");
    }

    @Test
    void oneNameOnTheSameTileOfEveryGridImportsOnce() {
        Export export = export().rectangle(0, 0, 30, 30);
        IntStream.range(0, 900).forEach(i -> export.marker("Middle", i % 30 * 100 + 50, i / 30 * 100 + 50));

        assertThat(export.into(map).markersAdded()).isEqualTo(900);
        assertThat(export.into(map).markersAdded()).isZero();
    }
}
