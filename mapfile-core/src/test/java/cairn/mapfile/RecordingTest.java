package cairn.mapfile;

import static cairn.mapfile.Sketch.around;
import static cairn.mapfile.Sketch.export;
import static cairn.mapfile.Sketch.ground;
import static cairn.mapfile.Sketch.id;
import static cairn.mapfile.Sketch.live;
import static cairn.mapfile.Sketch.open;
import static cairn.mapfile.Sketch.segments;
import static cairn.mapfile.Sketch.walk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.Heights;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.grid.Tileset;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.store.InMemoryResCache;
import com.google.common.collect.Collections2;
import java.util.List;
import org.junit.jupiter.api.Test;

final class RecordingTest extends AuditedMapTest {
    @Test
    void aNewLoginContinuesTheSegmentOfTheGroundThatItKnows() {
        walk(map, 0, 0);
        List<LiveGrid> elsewhere = around(1, 0, 0).stream()
                .map(grid -> new LiveGrid(grid.at().plus(40, -7), grid.id(), grid.grid()))
                .toList();

        assertThat(map.record(elsewhere, tileset -> false, false)).isEqualTo(RecordOutcome.RECORDED);
        assertThat(segments(map.snapshot()))
                .singleElement()
                .satisfies(grids -> assertThat(grids).hasSize(12));
    }

    @Test
    void unchangedGroundMovesOnlyItsTime() {
        walk(map, 0, 0);
        GridEntry first = entry(0, 0);
        long revision = map.snapshot().revision();
        walk(map, 0, 0);

        assertThat(entry(0, 0).time()).isGreaterThan(first.time());
        assertThat(store.list("grid/")).hasSize(9);
        assertThat(map.snapshot().changesSince(revision).grids()).isEmpty();
    }

    @Test
    void prioritiesAndUnknownVersionsComeBackAsTheyWentIn() {
        List<Tileset> palette =
                List.of(new Tileset(new ResourceRef("a", -1), 7), new Tileset(new ResourceRef("b", 12), 3));
        map.record(
                List.of(new LiveGrid(
                        new SessionGrid(0, 0),
                        id(0, 0),
                        Grid.of(palette, new int[Grid.TILES], Heights.flat(1), List.of()))),
                tileset -> false,
                false);

        assertThat(open(store).snapshot().grid(id(0, 0)).orElseThrow().palette())
                .isEqualTo(palette);
    }

    @Test
    void noreplGroundKeepsTheMappedTilesetButTakesTheNewHeights() {
        walk(map, 0, 0);
        Grid snow = Grid.filled("gfx/tiles/snow", 55);
        map.record(
                List.of(
                        new LiveGrid(new SessionGrid(0, 0), id(0, 0), snow),
                        new LiveGrid(new SessionGrid(2, 0), id(2, 0), snow)),
                "gfx/tiles/snow"::equals,
                false);

        assertThat(stored(0, 0)).isEqualTo(Grid.filled("gfx/tiles/version0", 55));
        assertThat(stored(2, 0)).isEqualTo(snow);
    }

    @Test
    void aJoinWaitsForConfirmation() {
        walk(map, 0, 0);
        walk(map, 4, 0);
        long revision = map.snapshot().revision();

        assertThat(map.record(around(2, 0, 0), tileset -> false, false)).isEqualTo(RecordOutcome.NEEDS_CONFIRMATION);
        assertThat(map.snapshot().revision()).isEqualTo(revision);
        assertThat(walk(map, 2, 0)).isEqualTo(RecordOutcome.JOINED);
        assertThat(segments(map.snapshot())).hasSize(1);
    }

    @Test
    void oneStepJoinsThreeSegmentsInEveryOrderOfSizeAndOfMeeting() {
        for (List<Integer> sizes : Collections2.permutations(List.of(2, 5, 9))) {
            for (List<LiveGrid> step :
                    Collections2.permutations(List.of(live(-1, 0, 0), live(1, 0, 0), live(0, 1, 0), live(0, 0, 0)))) {
                MapFile map = open(new InMemoryResCache());
                export().segment(1, 10)
                        .rectangle(-sizes.get(0), 0, sizes.get(0), 1)
                        .marker("West", -50, 50)
                        .segment(2, -30)
                        .rectangle(1, 0, sizes.get(1), 1)
                        .marker("East", 150, 50)
                        .segment(3, 77)
                        .rectangle(0, 1, 1, sizes.get(2))
                        .marker("South", 50, 150)
                        .into(map);
                SegmentId largest = map.snapshot().segments().get(0).id();
                map.record(step, tileset -> false, true);

                MapSnapshot after = map.snapshot();
                SegmentTile middle =
                        after.locate(id(0, 0)).orElseThrow().corner().plus(50, 50);
                assertThat(segments(after))
                        .singleElement()
                        .satisfies(grids -> assertThat(grids).hasSize(17));
                assertThat(middle.segment()).isEqualTo(largest);
                assertThat(after.markers())
                        .extracting(LocatedMarker::tile)
                        .containsExactly(middle.plus(-100, 0), middle.plus(100, 0), middle.plus(0, 100));
                assertThat(after.check().problems()).isEmpty();
            }
        }
    }

    @Test
    void anOldCoordinateForwardsToTheSameGroundAndItsSegmentIdIsNotReused() {
        export().segment(1, 50)
                .rectangle(0, 0, 1, 1)
                .segment(2, -9)
                .rectangle(2, 0, 4, 1)
                .segment(3, 4)
                .rectangle(7, 0, 30, 1)
                .into(map);
        SegmentGrid old = entry(0, 0).at();
        walk(map, 1, 0);
        walk(map, 6, 0);
        walk(map, 100, 100);

        assertThat(map.snapshot().segment(old.segment())).isEmpty();
        assertThat(map.snapshot().forward(old)).isEqualTo(entry(0, 0).at());
        assertThat(map.snapshot().forward(old.corner().plus(3, 4)))
                .isEqualTo(entry(0, 0).at().corner().plus(3, 4));
        assertThat(entry(100, 100).at().segment()).isEqualTo(new SegmentId(4));
    }

    @Test
    void theServersGridDisplacesAStoredOneWhoseMarkerStays() {
        GridId stale = id(500, 500);
        export().rectangle(0, 0, 1, 1)
                .grid(stale, 1, 0)
                .marker("Old home", 110, 20)
                .into(map);

        assertThat(map.record(around(0, 0, 0), tileset -> false, false)).isEqualTo(RecordOutcome.NEEDS_CONFIRMATION);
        walk(map, 0, 0);

        assertThat(map.snapshot().locate(stale)).isEmpty();
        assertThat(map.snapshot().markers())
                .extracting(LocatedMarker::tile)
                .containsExactly(entry(1, 0).at().corner().plus(10, 20));
    }

    @Test
    void aSnapshotStaysAsItWas() {
        walk(map, 0, 0);
        MapSnapshot before = map.snapshot();
        map.record(around(1, 0, 1), tileset -> false, true);

        assertThat(before.gridCount()).isEqualTo(9);
        assertThat(before.grid(id(0, 0)).orElseThrow()).isEqualTo(ground(id(0, 0), 0));
        assertThat(stored(0, 0)).isEqualTo(ground(id(0, 0), 1));
    }

    @Test
    void aMapRefusesASecondWorld() {
        map.claimGenus("first");
        map.claimGenus("first");

        assertThatThrownBy(() -> map.claimGenus("second")).hasMessageContainingAll("first", "second");
        assertThat(open(store).snapshot().genus()).contains("first");
    }
}
