package cairn.mapfile;

import static cairn.mapfile.Sketch.BLUE;
import static cairn.mapfile.Sketch.UPDATE;
import static cairn.mapfile.Sketch.export;
import static cairn.mapfile.Sketch.ground;
import static cairn.mapfile.Sketch.id;
import static cairn.mapfile.Sketch.live;
import static cairn.mapfile.Sketch.markerNames;
import static cairn.mapfile.Sketch.walk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.edit.Effect;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.note.Sighting;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class ForgetTest extends AuditedMapTest {
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void leavesWhatOthersBroughtAndBringsBackWhatItReplaced(boolean compacted) {
        walk(map, 0, 0);
        export().named("anna.hmap")
                .seen(1000, 1)
                .rectangle(1, 0, 3, 1)
                .marker("Both", 205, 5)
                .into(map);
        export().named("bert.hmap")
                .seen(1_800_000_002_500L, 2)
                .rectangle(1, 0, 5, 1)
                .marker("Both", 205, 5)
                .marker("His", 405, 5)
                .marker("Adopted", 505, 5)
                .into(map, UPDATE);
        Marker adopted = map.snapshot().markers().get(2).marker();
        map.editMarker(adopted.id(), "Adopted", BLUE, adopted.place());
        map.record(List.of(live(5, 0, 3)), tileset -> false, false);
        assertThat(stored(1, 0)).isEqualTo(ground(id(1, 0), 2));
        if (compacted) {
            MapFile.compact(store, Clock.systemUTC(), Duration.ofDays(100_000));
        }

        Effect effect = map.edit(editor -> editor.forgetSource("Bert"));

        assertThat(effect).isEqualTo(new Effect(0, 3, 1, 0, 0, 0, 1, 0, 0, true));
        assertThat(List.of(stored(1, 0), stored(2, 0), stored(5, 0)))
                .containsExactly(ground(id(1, 0), 0), ground(id(2, 0), 1), ground(id(5, 0), 3));
        assertThat(map.snapshot().locate(id(4, 0))).isEmpty();
        assertThat(markerNames(map)).containsExactly("Both", "Adopted");
        assertThat(map.snapshot().provenance().sightings(id(1, 0)))
                .extracting(Sighting::source)
                .containsExactly(Sighting.PLAY, "anna.hmap");

        map.undo();
        assertThat(stored(4, 0)).isEqualTo(ground(id(4, 0), 2));
        assertThat(markerNames(map)).containsExactly("Both", "His", "Adopted");
    }

    @Test
    void groundWhoseOtherVersionIsGoneStaysButYieldsToTheNextUpdate() {
        Sketch.Export anna = export().named("anna").seen(1000, 1).rectangle(0, 0, 1, 1);
        anna.into(map);
        export().named("bert").seen(2000, 2).rectangle(0, 0, 1, 1).into(map, UPDATE);
        MapFile.compact(store, Clock.systemUTC(), Duration.ZERO);

        map.edit(editor -> editor.forgetSource("bert"));
        assertThat(stored(0, 0)).isEqualTo(ground(id(0, 0), 2));
        assertThat(map.snapshot().provenance().wasForgotten(id(0, 0), 2000)).isTrue();

        anna.into(map, UPDATE);
        assertThat(stored(0, 0)).isEqualTo(ground(id(0, 0), 1));
    }

    @Test
    void anAreaLosesTheGridsThatItTouchesAndTheMarkersInsideButKeepsItsSecrets() {
        export().rectangle(0, 0, 5, 5)
                .marker("Middle", 250, 250)
                .marker("Corner", 105, 205)
                .into(map);
        LocatedMarker middle = map.snapshot().markers().get(0);
        map.edit(editor -> editor.addSecret(middle.marker().id(), 10));

        assertThat(map.preview(editor -> editor.forgetArea(middle.tile(), 60)).gridsRemoved())
                .isEqualTo(5);
        assertThat(map.snapshot().gridCount()).isEqualTo(25);
        map.edit(editor -> editor.forgetArea(middle.tile(), 60));

        assertThat(map.snapshot().gridCount()).isEqualTo(20);
        assertThat(markerNames(map)).containsExactly("Corner");
        assertThat(map.snapshot().resolve(map.snapshot().secrets().get(0).place()))
                .contains(middle.tile());
    }

    @Test
    void aSegmentGoesWithItsMarkersAndEntrancesAndCanBeImportedAgain() {
        Sketch.Export both = export().rectangle(0, 0, 3, 3)
                .segment(2, 0)
                .rectangle(50, 0, 2, 1)
                .marker("Cave", 5005, 5);
        both.into(map);
        map.recordEntrance(new Place(id(0, 0), 1, 1), new Place(id(50, 0), 1, 1));
        SegmentId cave = entry(50, 0).at().segment();

        map.edit(editor -> editor.forgetSegment(cave));

        assertThat(map.snapshot().segments()).hasSize(1);
        assertThat(map.snapshot().entrances()).isEmpty();
        assertThat(both.into(map).markersAdded()).isOne();
    }

    @Test
    void groundThatAnotherSourceHadAtTheSameTimeIsUntouchedAndOlderGroundIsCounted() {
        map.importFrom(
                List.of(export().seen(2000, 1).rectangle(0, 0, 5, 1).source()),
                ImportOptions.DEFAULT.withSourceName("first"));
        export().seen(2000, 1)
                .rectangle(0, 0, 3, 1)
                .seen(1000, 0)
                .rectangle(3, 0, 2, 1)
                .into(map);

        assertThat(map.edit(editor -> editor.forgetSource("first")).gridsUnreplaced())
                .isEqualTo(2);
        assertThat(map.snapshot()
                        .entryAt(map.snapshot().locate(id(0, 0)).orElseThrow())
                        .orElseThrow()
                        .time())
                .isEqualTo(2000);
    }

    @Test
    void anUnknownSourceIsRefusedWithThoseThatThereAre() {
        export().named("anna.hmap").rectangle(0, 0, 1, 1).into(map);

        assertThatThrownBy(() -> map.edit(editor -> editor.forgetSource("ann")))
                .hasMessageContaining("include \"anna.hmap\"");
    }
}
