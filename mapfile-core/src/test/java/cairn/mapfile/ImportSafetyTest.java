package cairn.mapfile;

import static cairn.mapfile.Sketch.UPDATE;
import static cairn.mapfile.Sketch.export;
import static cairn.mapfile.Sketch.id;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.Heights;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.grid.Tileset;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.source.InMemorySource;
import cairn.mapfile.source.MapSource;
import cairn.mapfile.source.SourceGrid;
import cairn.mapfile.source.SourceMarker;
import cairn.mapfile.store.InMemoryResCache;
import com.google.common.collect.Collections2;
import com.google.common.collect.Lists;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Sources that are wrong, foreign or badly timed plant no wrong ground. */
final class ImportSafetyTest extends AuditedMapTest {
    private static final long NOW = 1_800_000_000_000L;
    private static final long DAY = Duration.ofDays(1).toMillis();

    private MapFile at(long time) {
        return MapFile.open(store, Clock.fixed(Instant.ofEpochMilli(time), ZoneOffset.UTC), Runnable::run);
    }

    private static Sketch.Export one(long time, int version) {
        return export().seen(time, version).rectangle(0, 0, 1, 1);
    }

    private Grid ground() {
        return map.refresh().grid(id(0, 0)).orElseThrow();
    }

    /** A cave of 6 by 6, of which the first few cells claim to be the surface's. */
    private static Sketch.Export cave(int strays) {
        Sketch.Export cave = export();
        IntStream.range(0, 36)
                .forEach(i -> cave.grid(i < strays ? id(i, 0) : id(100 + i % 6, 100 + i / 6), i % 6, i / 6));
        return cave;
    }

    @ParameterizedTest
    @CsvSource({"1, 2", "2, 2", "3, 1"})
    void anOffsetOnFewerThanThreeGridsLosesToCollisions(int strays, int segments) {
        export().rectangle(0, 0, 4, 4).into(map);

        assertThat(map.importFrom(List.of(cave(strays).source()), ImportOptions.DEFAULT)
                        .remarks())
                .noneMatch(remark -> remark.contains("shares no grid"));

        assertThat(map.snapshot().segmentCount()).isEqualTo(segments);
        assertThat(map.snapshot().links()).isEmpty();
        assertThat(cave(strays).into(map).added()).isZero();
    }

    @Test
    void aDoubtfulPatchWaitsForTheSourcesThatContradictIt() {
        export().rectangle(-3, 0, 4, 1).into(map);

        map.importFrom(List.of(cave(1).source(), export().rectangle(-3, 0, 8, 4).source()), ImportOptions.DEFAULT);

        assertThat(Sketch.segments(map.snapshot())).extracting(Set::size).containsExactlyInAnyOrder(32, 35);
    }

    @Test
    void aStrayGridDoesNotJoinANewSegmentThatCollides() {
        export().rectangle(0, 0, 8, 8).into(map);
        Sketch.Export link = export().rectangle(0, 7, 3, 1).grid(id(100, 100), -1, -1);

        map.importFrom(List.of(export().rectangle(100, 100, 3, 3).source(), link.source()), UPDATE);

        assertThat(Sketch.segments(map.snapshot())).extracting(Set::size).containsExactlyInAnyOrder(64, 9);
    }

    @Test
    void aFastClockCountsAsTheMomentThatItWasFirstMet() {
        one(NOW - 30 * DAY, 0).into(at(NOW));
        Sketch.Export fast = one(NOW + 2 * DAY, 1);

        assertThat(fast.into(at(NOW), UPDATE).futureTimes()).isOne();
        assertThat(ground()).isEqualTo(Sketch.ground(id(0, 0), 1));

        one(NOW + 1000, 2).into(at(NOW + DAY), UPDATE);
        fast.into(at(NOW + DAY), UPDATE);
        fast.into(at(NOW + 3 * DAY), UPDATE);
        assertThat(ground()).isEqualTo(Sketch.ground(id(0, 0), 2));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aSlowClockOfOurOwnDestroysNoTime(boolean newerFirst) {
        List<MapSource> both =
                List.of(one(NOW - DAY, 1).source(), one(NOW - 2 * DAY, 0).source());
        at(NOW - 400 * DAY).importFrom(newerFirst ? both : Lists.reverse(both), UPDATE);

        one(NOW - 3 * DAY, 2).into(at(NOW), UPDATE);

        assertThat(ground()).isEqualTo(Sketch.ground(id(0, 0), 1));
        MapFile copy = Sketch.open(new InMemoryResCache());
        copy.importFrom(List.of(at(NOW).snapshot().asSource("copy", ExportOptions.ALL)), UPDATE);
        assertThat(copy.snapshot().entries(new SegmentId(1)))
                .extracting(GridEntry::time)
                .containsExactly(NOW - DAY);
    }

    @Test
    void anUndoDuringAnImportDoesNotBringItsGroundBack() {
        one(2000, 1).into(map);
        AtomicBoolean undone = new AtomicBoolean();
        Progress undoing = fraction -> {
            if (fraction == 1 && !undone.getAndSet(true)) {
                map.undo();
            }
        };

        one(1000, 0).into(map, ImportOptions.DEFAULT.withProgress(undoing));

        assertThat(ground()).isEqualTo(Sketch.ground(id(0, 0), 0));
    }

    private static MapSource tiles(long time, String west, String east) {
        int[] tiles = new int[Grid.TILES];
        Arrays.setAll(tiles, i -> i % Grid.SIDE / 50);
        Grid grid = Grid.of(List.of(Tileset.named(west), Tileset.named(east)), tiles, Heights.flat(0), List.of());
        return new InMemorySource("at " + time, List.of(new SourceGrid(id(0, 0), 1, 0, 0, time, grid)), List.of());
    }

    @Test
    void anUpdateKeepsTheGroundUnderCoverInAnyOrder() {
        ImportOptions tagged = UPDATE.withTemporaryCover("snow"::equals);
        List<MapSource> versions =
                List.of(tiles(1, "dirt", "dirt"), tiles(2, "grass", "grass"), tiles(3, "snow", "field"));
        for (List<MapSource> order : Collections2.permutations(versions)) {
            MapFile together = MapFile.inMemory();
            together.importFrom(order, tagged);
            MapFile apart = MapFile.inMemory();
            order.stream()
                    .filter(source -> !source.equals(versions.get(0)))
                    .forEach(source -> apart.importFrom(List.of(source), tagged));

            for (MapFile each : List.of(together, apart)) {
                Grid grid = each.snapshot().grid(id(0, 0)).orElseThrow();
                assertThat(List.of(grid.tileset(0).name(), grid.tileset(99).name()))
                        .containsExactly("grass", "field");
                assertThat(each.importFrom(order, tagged.withDryRun(true)).changed())
                        .isFalse();
                assertThat(each.importFrom(order, tagged).changed()).isFalse();
                assertThat(each.snapshot().check().problems()).isEmpty();
            }
        }
    }

    private static MapSource landmark(long time, String name) {
        MarkerStyle icon =
                new MarkerStyle.Icon(new ResourceRef("gfx/terobjs/mm/thingwall", 1), 7, new byte[] {(byte) time});
        return new InMemorySource(
                name,
                List.of(new SourceGrid(id(0, 0), 1, 0, 0, time, Grid.filled("grass", 0))),
                List.of(new SourceMarker(1, 5, 5, name, icon)));
    }

    @Test
    void aLandmarkTakesTheNewestNameUnlessThePlayerRenamedIt() {
        map.importFrom(List.of(landmark(2, "Midham"), landmark(1, "Oldham")), ImportOptions.DEFAULT);
        map.importFrom(List.of(landmark(3, "Newham")), ImportOptions.DEFAULT);
        assertThat(Sketch.markerNames(map)).containsExactly("Midham");

        map.importFrom(List.of(landmark(3, "Newham")), UPDATE);
        map.importFrom(List.of(landmark(1, "Oldham")), UPDATE);
        assertThat(Sketch.markerNames(map)).containsExactly("Newham");

        Marker marker = map.snapshot().markers().get(0).marker();
        map.editMarker(marker.id(), "Ours", marker.style(), marker.place());
        map.importFrom(List.of(landmark(4, "Newestham")), UPDATE);
        assertThat(Sketch.markerNames(map)).containsExactly("Ours");
        assertThat(((MarkerStyle.Icon) map.snapshot().markers().get(0).marker().style()).data())
                .containsExactly(4);

        MapFile merged = MapFile.inMemory();
        merged.importFrom(
                List.of(landmark(5, "Lastham"), map.snapshot().asSource("keeper", ExportOptions.ALL)), UPDATE);
        assertThat(Sketch.markerNames(merged)).containsExactly("Ours");
    }

    @Test
    void onlyTheSourceThatSharesNothingIsCalledForeignAndItNeverBecomesTheDefault() {
        export().rectangle(0, 0, 3, 3).into(map);
        List<MapSource> sources = List.of(
                export().rectangle(6, 0, 4, 3).source(),
                export().rectangle(500, 0, 9, 9).source(),
                export().rectangle(2, 0, 5, 3).source());

        ImportReport report = map.importFrom(sources, ImportOptions.DEFAULT);

        assertThat(report.sources()).extracting(SourceReport::unrelated).containsExactly(false, true, false);
        assertThat(map.snapshot().defaultSegment().orElseThrow().gridCount()).isEqualTo(30);
        assertThat(MapFile.inMemory().importFrom(sources, UPDATE).sources())
                .extracting(SourceReport::unrelated)
                .containsExactly(false, true, false);
    }

    @Test
    void whatEachSourceHeldDoesNotDependOnTheOrder() {
        Map<String, Sketch.Export> friends = Map.of(
                "anna", export().rectangle(0, 0, 4, 3).marker("Both", 305, 5).marker("Hers", 5, 5),
                "bert", export().seen(2000, 1).rectangle(3, 0, 2, 3).marker("Both", 305, 5),
                "cleo", export().rectangle(3, 0, 1, 3));
        for (List<String> order : Collections2.permutations(friends.keySet())) {
            MapFile keeper = MapFile.inMemory();
            order.forEach(name -> friends.get(name).into(keeper, ImportOptions.DEFAULT.withSourceName(name)));

            assertThat(keeper.snapshot().provenance().sources())
                    .extracting(each -> each.name() + " "
                            + List.of(each.grids(), each.onlyGrids(), each.markers(), each.onlyMarkers()))
                    .containsExactly("anna [12, 9, 2, 1]", "bert [6, 3, 1, 0]", "cleo [3, 0, 0, 0]");
        }
    }
}
