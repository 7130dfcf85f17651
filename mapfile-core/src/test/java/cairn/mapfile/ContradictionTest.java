package cairn.mapfile;

import static cairn.mapfile.Sketch.export;
import static cairn.mapfile.Sketch.ground;
import static cairn.mapfile.Sketch.id;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import cairn.mapfile.Sketch.Export;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.marker.LocatedMarker;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
                    Throwable refusal = catchThrowable(map::undo);
                    assertThat(refusal == null ? "undo" : refusal.getMessage()).contains("undo");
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
}
