package cairn.mapfile;

import static cairn.mapfile.Sketch.export;
import static cairn.mapfile.Sketch.ground;
import static cairn.mapfile.Sketch.id;
import static cairn.mapfile.Sketch.live;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import cairn.mapfile.Sketch.Export;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.note.Sighting;
import cairn.mapfile.store.Batch;
import cairn.mapfile.store.InMemoryResCache;
import cairn.mapfile.store.ResCache;
import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random histories in which sources and the server contradict the map and themselves. */
final class ContradictionTest extends AuditedMapTest {
    private static final int SIDE = 6;

    @ParameterizedTest
    @MethodSource("cairn.mapfile.ModelTest#seeds")
    void importsDisplaceNothingAndTheServerAlwaysWins(long seed) {
        Random random = new Random(seed);
        for (int step = 0; step < 60; step++) {
            MapSnapshot before = map.snapshot();
            switch (random.nextInt(5)) {
                case 0, 1 -> {
                    jumble(random).into(map, ImportOptions.DEFAULT.withUpdate(random.nextBoolean()));
                    MapSnapshot after = map.snapshot();
                    before.segments().stream()
                            .flatMap(segment -> before.entries(segment.id()).stream())
                            .forEach(grid -> assertThat(after.locate(grid.id())).contains(after.forward(grid.at())));
                    assertNoMarkerLost(before);
                }
                case 2, 3 -> {
                    List<GridId> ids = Stream.generate(() -> anyId(random))
                            .distinct()
                            .limit(4)
                            .toList();
                    map.record(
                            IntStream.range(0, 4)
                                    .mapToObj(
                                            x -> new LiveGrid(new SessionGrid(x, 0), ids.get(x), ground(ids.get(x), 1)))
                                    .toList(),
                            tileset -> false,
                            true);
                    SegmentGrid first = map.snapshot().locate(ids.get(0)).orElseThrow();
                    IntStream.range(0, 4)
                            .forEach(x -> assertThat(map.snapshot().locate(ids.get(x)))
                                    .contains(first.plus(x, 0)));
                    assertNoMarkerLost(before);
                }
                default -> {
                    Throwable refusal = catchThrowable(random.nextInt(3) == 0 ? map::redo : map::undo);
                    assertThat(refusal == null ? "undo" : refusal.getMessage()).containsAnyOf("undo", "redo");
                }
            }
            assertThat(map.snapshot().check().problems())
                    .as("seed %s, step %s", seed, step)
                    .isEmpty();
        }
    }

    /** A marker may go only where an equal one stays. */
    private void assertNoMarkerLost(MapSnapshot before) {
        MapSnapshot after = map.snapshot();
        for (LocatedMarker old : before.markers()) {
            SegmentTile tile = after.resolve(old.marker().place()).orElseThrow();
            assertThat(after.markers())
                    .anyMatch(now -> now.tile().equals(tile)
                            && now.marker().name().equals(old.marker().name()));
        }
    }

    private static Export jumble(Random random) {
        Export export = export();
        for (int i = 0; i < 8; i++) {
            export.segment(random.nextInt(3), 0)
                    .seen(random.nextInt(5), random.nextInt(3))
                    .grid(anyId(random), random.nextInt(3), random.nextInt(3))
                    .marker("Pin", 100 * random.nextInt(4), 100 * random.nextInt(4));
        }
        return export;
    }

    private static GridId anyId(Random random) {
        return id(random.nextInt(2 * SIDE), random.nextInt(SIDE));
    }

    @ParameterizedTest
    @MethodSource("cairn.mapfile.ModelTest#seeds")
    void undoAndRedoAreExactAndTheJournalAloneRebuildsTheMap(long seed, @TempDir Path folder) {
        Random random = new Random(seed);
        for (int step = 0; step < 40; step++) {
            List<Object> before = content(map.snapshot());
            long revision = map.snapshot().revision();
            if (random.nextInt(4) == 0) {
                GridId id = anyId(random);
                map.record(
                        List.of(live(0, 0, step), new LiveGrid(new SessionGrid(1, 0), id, ground(id, step))),
                        tileset -> false,
                        true);
                continue;
            }
            Throwable refusal = catchThrowable(() -> anyEntry(random));
            assertThat(refusal == null || refusal instanceof MapException)
                    .as("%s", refusal)
                    .isTrue();
            List<Object> after = content(map.snapshot());
            if (map.snapshot().revision() > revision) {
                map.undo();
                assertThat(content(map.snapshot())).as("undo of step %s", step).isEqualTo(before);
                if (random.nextInt(4) > 0) {
                    map.redo();
                    assertThat(content(map.snapshot()))
                            .as("redo of step %s", step)
                            .isEqualTo(after);
                }
            }
            if (step == 10) {
                MapFile.compact(store, Clock.systemUTC(), Duration.ofDays(100_000));
                map.refresh();
            }
        }

        ResCache noIndex = new InMemoryResCache();
        store.list("").stream()
                .filter(name -> !name.startsWith("page/") && !name.equals("head"))
                .forEach(name ->
                        noIndex.stage(new Batch().put(name, store.read(name).orElseThrow())));
        MapFile.repair(noIndex, folder.resolve("saved.cairn"), Progress.NONE);
        try (MapFile saved = MapFile.open(folder.resolve("saved.cairn"))) {
            assertThat(content(saved.snapshot())).isEqualTo(content(map.snapshot()));
        }
    }

    private void anyEntry(Random random) {
        List<LocatedMarker> markers = map.snapshot().markers();
        int kind = markers.isEmpty() ? 0 : random.nextInt(10);
        if (kind < 4) {
            jumble(random)
                    .named("friend" + random.nextInt(3))
                    .into(map, ImportOptions.DEFAULT.withUpdate(random.nextBoolean()));
            return;
        }
        LocatedMarker some = markers.get(random.nextInt(markers.size()));
        String friend = "friend" + random.nextInt(3);
        map.edit(editor -> {
            switch (kind) {
                case 4 -> editor.forgetSource(friend);
                case 5 -> editor.forgetArea(some.tile(), 80);
                case 6 -> editor.removeMarker(some.marker().id());
                case 7 -> editor.addSecret(some.marker().id(), 50);
                case 8 -> editor.nameSegment(some.tile().segment(), friend);
                default ->
                    editor.addEntrance(
                            some.marker().place(), markers.get(0).marker().place());
            }
        });
    }

    private static List<Object> content(MapSnapshot map) {
        List<Object> content = new ArrayList<>(
                List.of(map.segments(), map.markers(), map.secrets(), map.segmentNames(), map.entrances()));
        for (Segment segment : map.segments()) {
            for (GridEntry entry : map.entries(segment.id())) {
                content.add(List.of(
                        entry.id(),
                        entry.at(),
                        entry.fingerprint(),
                        Lists.transform(map.provenance().sightings(entry.id()), Sighting::source)));
            }
        }
        return content;
    }
}
