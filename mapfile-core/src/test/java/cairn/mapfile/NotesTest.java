package cairn.mapfile;

import static cairn.mapfile.Sketch.RED;
import static cairn.mapfile.Sketch.id;
import static cairn.mapfile.Sketch.markerNames;
import static cairn.mapfile.Sketch.open;
import static cairn.mapfile.Sketch.walk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.edit.MapEditor;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerId;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.note.Entrance;
import cairn.mapfile.note.LocatedEntrance;
import cairn.mapfile.note.SecretPlace;
import cairn.mapfile.store.InMemoryResCache;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

final class NotesTest extends AuditedMapTest {
    private SegmentId west;
    private SegmentId east;

    @BeforeEach
    void twoSegments() {
        walk(map, -1, 0);
        walk(map, 0, 0);
        walk(map, 4, 0);
        west = entry(0, 0).at().segment();
        east = entry(4, 0).at().segment();
    }

    @Test
    void namesOutliveAJoinAndTheSharedMarkDoesNotSpread() {
        map.edit(editor -> {
            editor.nameSegment(east, "East");
            editor.shareSegment(west, true);
        });
        walk(map, 2, 0);

        assertThat(map.snapshot().segmentNames()).isEqualTo(Map.of(west, "East"));
        assertThat(map.snapshot().sharedSegments()).isEmpty();

        map.undo();
        assertThat(map.snapshot().segmentNames()).isEqualTo(Map.of(east, "East"));
        assertThat(map.snapshot().sharedSegments()).containsExactly(west);
    }

    @Test
    void bothNamesFindAJoinedSegmentAndNoTwoSegmentsShareOne() {
        map.edit(editor -> editor.nameSegment(west, "West"));
        assertThatThrownBy(() -> map.edit(editor -> editor.nameSegment(east, "west")))
                .hasMessageContaining("already");
        assertThatThrownBy(() -> map.edit(editor -> editor.nameSegment(east, "7")))
                .hasMessageContaining("number");
        map.edit(editor -> editor.nameSegment(east, "East"));
        walk(map, 2, 0);

        assertThat(map.snapshot().segmentNamed("east"))
                .isEqualTo(map.snapshot().segmentNamed("West"))
                .contains(west);
    }

    @Test
    void aSecretOutlivesItsMarkerAndUndoSaysWhenItLiftsOne() {
        Marker home = map.addMarker("Home", RED, new Place(id(4, 0), 5, 5));
        map.edit(editor -> editor.addSecret(home.id(), 200));
        SecretPlace secret = new SecretPlace(home.id(), "Home", home.place(), 200);
        map.editMarker(home.id(), "Old home", RED, new Place(id(0, 0), 5, 5));
        map.removeMarker(home.id());
        assertThat(map.snapshot().secrets()).containsExactly(secret);

        map.edit(editor -> editor.removeSecret(home.id()));
        assertThat(map.snapshot().releasedSecrets()).containsExactly(secret);

        IntStream.range(0, 3)
                .forEach(i -> assertThat(map.undo(false).secretsLifted()).isEmpty());
        assertThat(map.undo(false).secretsLifted()).containsExactly(secret);
        assertThat(map.snapshot().releasedSecrets()).isEmpty();
    }

    @Test
    void anEntranceIsRecordedOnceInEitherDirectionAndFollowsAJoin() {
        Place outside = new Place(id(0, 0), 10, 10);
        Place inside = new Place(id(4, 0), 20, 20);
        map.recordEntrance(outside, inside);
        map.recordEntrance(new Place(id(4, 0), 21, 19), outside);
        assertThat(map.snapshot().history(9)).isEmpty();
        walk(map, 2, 0);

        SegmentTile from = map.snapshot().resolve(outside).orElseThrow();
        assertThat(map.snapshot().entrances())
                .containsExactly(new LocatedEntrance(new Entrance(outside, inside, true), from, from.plus(410, 10)));
    }

    @Test
    void toolDataMakesNoRevisionAndReachesOtherProcesses() {
        long revision = map.snapshot().revision();
        MapFile other = open(store);
        map.putToolData(7, Map.of(1L, new byte[] {1}, 2L, new byte[] {2}));
        map.putToolData(7, Map.of(1L, new byte[0]));

        assertThat(other.refresh().toolData(7)).containsOnlyKeys(2L);
        assertThat(other.snapshot().revision()).isEqualTo(revision);
    }

    @Test
    void manyEditsAreOneCommitOrNone() {
        Consumer<MapEditor> pins = editor ->
                IntStream.range(0, 3).forEach(x -> editor.addMarker("Pin", RED, new Place(id(x - 1, 0), 0, 0)));
        assertThatThrownBy(() -> map.edit(pins.andThen(editor -> editor.removeMarker(new MarkerId(99)))))
                .hasMessageContaining("no marker 99");
        assertThat(markerNames(map)).isEmpty();

        assertThat(map.edit(pins.andThen(pins)).markersAdded()).isEqualTo(3);
        map.edit(editor -> map.snapshot()
                .markers()
                .forEach(pin -> editor.removeMarker(pin.marker().id())));

        assertThat(map.snapshot().history(9))
                .extracting(Commit::description)
                .containsExactly("remove Pin and 2 more", "add Pin and 5 more");
        assertThat(map.snapshot().provenance().wasRemoved("Pin", RED, new Place(id(1, 0), 0, 0)))
                .isTrue();
    }

    @Test
    void aLandmarkTakesTheServersNewNameUnlessThePlayerRenamedIt() {
        MarkerStyle icon = new MarkerStyle.Icon(new ResourceRef("gfx/terobjs/mm/thingwall", 1), 77);
        Place place = new Place(id(0, 0), 5, 5);
        MarkerId id = map.offerMarker("Oldham", icon, place).orElseThrow().id();
        map.offerMarker("Newham", icon, place);
        assertThat(markerNames(map)).containsExactly("Newham");

        map.editMarker(id, "Ours", icon, place);
        map.offerMarker("Newerham", icon, place);
        assertThat(markerNames(map)).containsExactly("Ours");
    }

    @Test
    void anEntryOfAnotherMapFindsNoGround() {
        MapFile other = open(new InMemoryResCache());
        walk(other, 50, 50);

        GridEntry foreign = other.snapshot()
                .entries(other.snapshot().segments().get(0).id())
                .get(0);
        assertThat(map.snapshot().grid(foreign)).isInstanceOf(Lookup.Absent.class);
    }
}
