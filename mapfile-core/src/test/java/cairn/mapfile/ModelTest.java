package cairn.mapfile;

import static cairn.mapfile.Sketch.BLUE;
import static cairn.mapfile.Sketch.RED;
import static cairn.mapfile.Sketch.around;
import static cairn.mapfile.Sketch.export;
import static cairn.mapfile.Sketch.ground;
import static cairn.mapfile.Sketch.id;
import static cairn.mapfile.Sketch.open;
import static cairn.mapfile.Sketch.segments;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.store.InMemoryResCache;
import cairn.mapfile.store.ResCache;
import com.google.common.collect.Maps;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random histories, compared after each step with a plain model of what the map should hold. */
final class ModelTest {
    private record Held(int version, long time, long owner) {}

    private record Pin(String name, GridId grid) {}

    /** An entry of the history: its revision, and what the map held before it. */
    private record Undoable(long revision, Map<GridId, Held> before, Set<Pin> pins, Set<Pin> retired) {}

    private static final int STEPS = 60;
    private static final int SIDE = 14;

    private final ResCache store = new InMemoryResCache();
    private final Map<GridId, Held> grids = new HashMap<>();
    private final Set<Pin> pins = new HashSet<>();
    private final Set<Pin> retired = new HashSet<>();
    private final Deque<Undoable> undoable = new ArrayDeque<>();
    private MapFile map = open(store);
    private Random random;

    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("cairn.seeds", 20));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theMapHoldsWhatTheModelDoes(long seed) {
        random = new Random(seed);
        for (int step = 1; step <= STEPS; step++) {
            switch (random.nextInt(12)) {
                case 0, 1, 2 -> recordStep(step);
                case 3, 4, 5, 6 -> importPatch(step);
                case 7, 8 -> {
                    Undoable entry = nextEntry();
                    editMarker();
                    pushIfCommitted(entry);
                }
                case 9, 10 -> undo();
                default -> reopen();
            }
            compare(map.snapshot(), "seed " + seed + ", step " + step);
        }
    }

    private void recordStep(int version) {
        List<LiveGrid> live = around(random.nextInt(SIDE), random.nextInt(SIDE), version);
        Set<GridId> ids = live.stream().map(LiveGrid::id).collect(toSet());
        Set<Set<GridId>> expected = joining(ids);
        Undoable entry = nextEntry();
        if (map.record(live, tileset -> false, true) == RecordOutcome.JOINED) {
            undoable.push(entry);
        }
        // Live ground is newer than any import's, and no undo takes it back.
        ids.forEach(id -> grids.put(id, new Held(version, Long.MAX_VALUE, 0)));
        assertThat(segments(map.snapshot())).isEqualTo(expected);
    }

    private void importPatch(int version) {
        int left = random.nextInt(SIDE);
        int top = random.nextInt(SIDE);
        int width = 1 + random.nextInt(5);
        int height = 1 + random.nextInt(3);
        long time = (1 + random.nextInt(50)) * 100L + version;
        boolean update = random.nextBoolean();
        Pin pin = new Pin("Pin " + random.nextInt(2), id(left, top));
        Set<GridId> ids = IntStream.range(0, width * height)
                .mapToObj(i -> id(left + i % width, top + i / width))
                .collect(toSet());
        Set<Set<GridId>> joined = joining(ids);
        Map<GridId, Optional<SegmentGrid>> placesBefore = Maps.toMap(grids.keySet(), map.snapshot()::locate);
        Undoable entry = nextEntry();

        export().segment(1, random.nextInt(99))
                .seen(time, version)
                .rectangle(left, top, width, height)
                .marker(pin.name(), left * 100, top * 100)
                .into(map, ImportOptions.DEFAULT.withUpdate(update));

        for (GridId id : ids) {
            grids.merge(
                    id,
                    new Held(version, time, entry.revision()),
                    (old, offered) -> update && time > old.time() ? offered : old);
        }
        if (!retired.contains(pin)) {
            pins.add(pin);
        }
        pushIfCommitted(entry);
        if (update) {
            assertThat(segments(map.snapshot())).isEqualTo(joined);
        } else {
            assertThat(Maps.toMap(placesBefore.keySet(), map.snapshot()::locate))
                    .isEqualTo(placesBefore);
        }
    }

    private void editMarker() {
        GridId grid = id(random.nextInt(SIDE), random.nextInt(SIDE));
        List<LocatedMarker> markers = map.snapshot().markers();
        if (grids.containsKey(grid)) {
            map.addMarker("Pin 0", BLUE, new Place(grid, 0, 0));
            pins.add(new Pin("Pin 0", grid));
        } else if (!markers.isEmpty()) {
            Marker marker = markers.get(random.nextInt(markers.size())).marker();
            pins.remove(pinOf(marker));
            retired.add(pinOf(marker));
            if (random.nextBoolean()) {
                map.removeMarker(marker.id());
            } else {
                pins.add(pinOf(map.editMarker(marker.id(), "Renamed " + nextRevision(), RED, marker.place())));
            }
        }
    }

    private void undo() {
        Throwable refusal = catchThrowable(map::undo);
        if (refusal != null) {
            assertThat(refusal).hasMessageContaining(undoable.isEmpty() ? "undo" : "by the ground that it joined");
            return;
        }
        if (random.nextBoolean()) {
            map.redo();
            compare(map.snapshot(), "after a redo");
            map.undo();
        }
        Undoable entry = undoable.pop();
        for (GridId id : List.copyOf(grids.keySet())) {
            grids.compute(
                    id,
                    (key, held) ->
                            held.owner() == entry.revision() ? entry.before().get(id) : held);
        }
        pins.clear();
        pins.addAll(entry.pins());
        retired.retainAll(entry.retired());
    }

    private void reopen() {
        map.close();
        if (random.nextInt(4) == 0) {
            MapFile.compact(store, Clock.systemUTC(), Duration.ofDays(100_000));
        } else if (random.nextInt(4) == 0) {
            MapFile.compact(store, Clock.systemUTC(), Duration.ZERO);
            undoable.clear();
        }
        map = open(store);
    }

    private void compare(MapSnapshot snapshot, String when) {
        assertThat(snapshot.check().problems()).as(when).isEmpty();
        assertThat(segments(snapshot).stream().flatMap(Set::stream))
                .as(when)
                .containsExactlyInAnyOrderElementsOf(grids.keySet());
        grids.forEach((id, held) ->
                assertThat(snapshot.grid(id).orElseThrow()).as(when).isEqualTo(ground(id, held.version())));
        assertThat(snapshot.markers())
                .as(when)
                .map(located -> pinOf(located.marker()))
                .containsExactlyInAnyOrderElementsOf(pins);
        for (Segment segment : snapshot.segments().stream().limit(1).toList()) {
            CellKey cell =
                    CellKey.containing(snapshot.entries(segment.id()).get(0).at(), 2);
            assertThat(snapshot.cell(cell).value()).as(when).isEqualTo(ZoomTest.rebuilt(snapshot, cell));
        }
    }

    /** The segments once these grids, and all that they touch, are one. */
    private Set<Set<GridId>> joining(Set<GridId> ids) {
        Set<Set<GridId>> after = new HashSet<>();
        Set<GridId> joined = new HashSet<>(ids);
        for (Set<GridId> segment : segments(map.snapshot())) {
            if (Collections.disjoint(segment, ids)) {
                after.add(segment);
            } else {
                joined.addAll(segment);
            }
        }
        after.add(joined);
        return after;
    }

    private Undoable nextEntry() {
        return new Undoable(nextRevision(), Map.copyOf(grids), Set.copyOf(pins), Set.copyOf(retired));
    }

    private void pushIfCommitted(Undoable entry) {
        if (nextRevision() > entry.revision()) {
            undoable.push(entry);
        }
    }

    private long nextRevision() {
        return map.snapshot().revision() + 1;
    }

    private static Pin pinOf(Marker marker) {
        return new Pin(marker.name(), marker.place().grid());
    }
}
