package cairn.mapfile;

import static cairn.mapfile.Sketch.UPDATE;
import static cairn.mapfile.Sketch.export;
import static cairn.mapfile.Sketch.ground;
import static cairn.mapfile.Sketch.id;
import static cairn.mapfile.Sketch.markerNames;
import static cairn.mapfile.Sketch.open;
import static cairn.mapfile.Sketch.segments;
import static cairn.mapfile.Sketch.walk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cairn.mapfile.LeftOut.Reason;
import cairn.mapfile.Sketch.Export;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.store.InMemoryResCache;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class ImportTest extends AuditedMapTest {
    @Test
    void aNewSegmentKeepsTheSourcesCoordinates() {
        export().segment(9, 20).rectangle(0, 0, 2, 2).into(map);

        assertThat(entry(0, 0).at()).isEqualTo(new SegmentGrid(new SegmentId(1), 20, -20));
    }

    @Test
    void aDissenterAndIdZeroAreListedAndTheGoodGroundLands() {
        export().rectangle(0, 0, 7, 3).into(map);
        SourceReport report = export().segment(1, 5)
                .grid(id(6, 2), 30, 30)
                .grid(new GridId(0), 31, 31)
                .rectangle(0, 0, 7, 2)
                .rectangle(0, 2, 6, 1)
                .rectangle(7, 0, 2, 3)
                .into(map);

        assertThat(report.added()).isEqualTo(6);
        assertThat(report.leftOut()).extracting(LeftOut::reason).containsExactly(Reason.NO_ID, Reason.DISAGREES);
        assertThat(report.leftOut().get(1).what()).contains(id(6, 2).toString());
        assertThat(segments(map.snapshot())).hasSize(1);
    }

    @Test
    void aSecondPlaceForOneGridAndFarCoordinatesAreListed() {
        SourceReport report = export().rectangle(0, 0, 2, 1)
                .grid(id(0, 0), 5, 5)
                .grid(id(9, 9), Integer.MIN_VALUE, 0)
                .marker("Far", Integer.MAX_VALUE, 0)
                .into(map);

        assertThat(report.leftOutCounts()).isEqualTo(Map.of(Reason.SECOND_PLACE, 1, Reason.OUT_OF_RANGE, 2));
        assertThat(map.snapshot().gridCount()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anOlderExportLeavesNewerGround(boolean update) {
        export().seen(2000, 2).rectangle(0, 0, 1, 1).into(map);
        export().seen(1000, 1).rectangle(0, 0, 2, 1).into(map, ImportOptions.DEFAULT.withUpdate(update));

        assertThat(stored(0, 0)).isEqualTo(ground(id(0, 0), 2));
        assertThat(stored(1, 0)).isEqualTo(ground(id(1, 0), 1));
    }

    @Test
    void onEqualTimesTheOrderDoesNotMatter() {
        MapFile reversed = open(new InMemoryResCache());
        for (int version = 0; version < 4; version++) {
            export().seen(1000, version).rectangle(0, 0, 1, 1).into(map, UPDATE);
            export().seen(1000, 3 - version).rectangle(0, 0, 1, 1).into(reversed, UPDATE);
        }

        assertThat(reversed.snapshot().grid(id(0, 0)).orElseThrow()).isEqualTo(stored(0, 0));
    }

    @ParameterizedTest
    @ValueSource(longs = {0, -5})
    void aMissingTimeRanksOldest(long time) {
        export().seen(time, 1).rectangle(0, 0, 1, 1).into(map, UPDATE);
        export().seen(1, 2).rectangle(0, 0, 1, 1).into(map, UPDATE);
        export().seen(time, 1).rectangle(0, 0, 1, 1).into(map, UPDATE);

        assertThat(stored(0, 0)).isEqualTo(ground(id(0, 0), 2));
    }

    @Test
    void onlyAnUpdateJoinsTheMapsSegments() {
        export().rectangle(0, 0, 2, 1).segment(2, 40).rectangle(4, 0, 2, 1).into(map);
        Export bridge = export().segment(1, -3).rectangle(1, 0, 4, 1);

        assertThat(bridge.into(map).couldJoin()).isEqualTo(1);
        assertThat(segments(map.snapshot())).hasSize(2);
        assertThat(bridge.into(map, UPDATE).joined()).isEqualTo(1);
        assertThat(segments(map.snapshot())).hasSize(1);
    }

    @Test
    void anUpdateDoesNotJoinSegmentsThatWouldCollide() {
        export().rectangle(0, 0, 3, 1)
                .segment(2, 40)
                .grid(id(77, 77), 2, 0)
                .rectangle(3, 0, 3, 1)
                .into(map);
        SourceReport report = export().rectangle(0, 0, 6, 1).into(map, UPDATE);

        assertThat(report.leftOutCounts()).containsOnlyKeys(Reason.WOULD_COLLIDE);
        assertThat(map.snapshot().gridCount()).isEqualTo(7);
    }

    @Test
    void twoCavesKeepMarkersOfOneNameAndCoordinate() {
        export().rectangle(0, 0, 1, 1)
                .marker("Ore", 5, 5)
                .segment(2, 0)
                .grid(id(50, 50), 0, 0)
                .marker("Ore", 5, 5)
                .into(map);

        assertThat(markerNames(map)).containsExactly("Ore", "Ore");
    }

    @Test
    void aMarkerOffExploredGroundStaysAndOneWithNoGroundIsListed() {
        SourceReport report = export().rectangle(0, 0, 1, 1)
                .marker("Rumour", -950, 420)
                .segment(2, 0)
                .marker("Lost", 0, 0)
                .into(map);

        assertThat(map.snapshot().markers())
                .extracting(LocatedMarker::tile)
                .containsExactly(entry(0, 0).at().corner().plus(-950, 420));
        assertThat(report.leftOutCounts()).isEqualTo(Map.of(Reason.NO_GROUND, 1));
    }

    @Test
    void aDryRunReportsTheSameAndWritesNothing() {
        Export export = export().rectangle(0, 0, 3, 3).marker("Home", 1, 1);
        SourceReport rehearsed = export.into(map, ImportOptions.DEFAULT.withDryRun(true));

        assertThat(store.list("")).isEmpty();
        assertThat(export.into(map)).isEqualTo(rehearsed);
    }

    @Test
    void cancellingLeavesNothing() {
        Progress cancelled = new Progress() {
            @Override
            public void report(double fraction) {}

            @Override
            public boolean cancelled() {
                return !store.list("grid/").isEmpty();
            }
        };

        assertThatThrownBy(
                        () -> export().rectangle(0, 0, 3, 3).into(map, ImportOptions.DEFAULT.withProgress(cancelled)))
                .isInstanceOf(CancellationException.class);
        assertThat(map.refresh().revision()).isZero();
        assertThat(store.list("grid/")).isEmpty();
    }

    @Test
    void recordingGoesOnWhileAnImportIsStaged() {
        Progress walking = fraction -> walk(open(store), 3, 1);
        SourceReport report =
                export().segment(1, 9).seen(1000, 1).rectangle(0, 0, 3, 3).into(map, UPDATE.withProgress(walking));

        assertThat(report.added()).isEqualTo(6);
        assertThat(segments(map.snapshot())).hasSize(1);
        assertThat(stored(2, 1)).isEqualTo(ground(id(2, 1), 0));
        assertThat(store.list("grid/")).hasSize(15);
    }

    @Test
    void aSourceThatSharesNoGridIsReportedAsSuch() {
        assertThat(export().rectangle(0, 0, 2, 1).into(map).unrelated()).isFalse();
        assertThat(export().rectangle(1, 0, 2, 1).into(map).unrelated()).isFalse();
        assertThat(export().rectangle(9, 9, 1, 1).into(map).unrelated()).isTrue();
    }
}
