package cairn.mapfile;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.source.InMemorySource;
import cairn.mapfile.source.MapSource;
import cairn.mapfile.source.SourceGrid;
import cairn.mapfile.source.SourceMarker;
import cairn.mapfile.store.ResCache;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;

/** A made-up world in which a grid's id tells where it truly lies, and ways to record and import parts of it. */
final class Sketch {
    static final MarkerStyle RED = new MarkerStyle.Flag(0xff0000ff, false);
    static final MarkerStyle BLUE = new MarkerStyle.Flag(0x0000ffff, true);
    static final ImportOptions UPDATE = ImportOptions.DEFAULT.withUpdate(true);

    private static final int BIAS = 1 << 20;

    private Sketch() {}

    /** On a clock that moves a second whenever it is read, with background work done at once. */
    static MapFile open(ResCache store) {
        AtomicLong seconds = new AtomicLong(1_800_000_000 + 100 * store.head());
        InstantSource ticking = () -> Instant.ofEpochSecond(seconds.incrementAndGet());
        return MapFile.open(store, ticking.withZone(ZoneOffset.UTC), Runnable::run);
    }

    static GridId id(int x, int y) {
        return new GridId((long) (x + BIAS) << 32 | (y + BIAS));
    }

    static int trueX(GridId id) {
        return (int) (id.value() >> 32) - BIAS;
    }

    static int trueY(GridId id) {
        return (int) id.value() - BIAS;
    }

    /** Differs for each grid and version. */
    static Grid ground(GridId id, int version) {
        return Grid.filled("gfx/tiles/version" + version, trueX(id) + 1000 * trueY(id));
    }

    static LiveGrid live(int x, int y, int version) {
        return new LiveGrid(new SessionGrid(x, y), id(x, y), ground(id(x, y), version));
    }

    /** The three by three grids around one, that one first. */
    static List<LiveGrid> around(int x, int y, int version) {
        return IntStream.range(4, 13)
                .mapToObj(i -> live(x + i % 3 - 1, y + i % 9 / 3 - 1, version))
                .toList();
    }

    @CanIgnoreReturnValue
    static RecordOutcome walk(MapFile map, int x, int y) {
        return map.record(around(x, y, 0), tileset -> false, true);
    }

    static Export export() {
        return new Export();
    }

    /** The ids of each segment's grids, having checked that they lie as in the world. */
    static Set<Set<GridId>> segments(MapSnapshot map) {
        Set<Set<GridId>> segments = new HashSet<>();
        for (Segment segment : map.segments()) {
            List<GridEntry> grids = map.entries(segment.id());
            assertThat(grids.stream()
                            .map(grid -> grid.at().plus(-trueX(grid.id()), -trueY(grid.id())))
                            .distinct())
                    .hasSize(1);
            segments.add(grids.stream().map(GridEntry::id).collect(toSet()));
        }
        return segments;
    }

    static List<String> markerNames(MapFile map) {
        return map.snapshot().markers().stream()
                .map(located -> located.marker().name())
                .toList();
    }

    /** A source being put together. Coordinates are the world's; the source has them shifted. */
    static final class Export {
        private final List<SourceGrid> grids = new ArrayList<>();
        private final List<SourceMarker> markers = new ArrayList<>();
        private int segment = 1;
        private int shift;
        private int version;
        private long time = 1000;
        private String name = "sketch";

        @CanIgnoreReturnValue
        Export named(String name) {
            this.name = name;
            return this;
        }

        @CanIgnoreReturnValue
        Export segment(int segment, int shift) {
            this.segment = segment;
            this.shift = shift;
            return this;
        }

        @CanIgnoreReturnValue
        Export seen(long time, int version) {
            this.time = time;
            this.version = version;
            return this;
        }

        @CanIgnoreReturnValue
        Export rectangle(int left, int top, int width, int height) {
            IntStream.range(0, width * height)
                    .forEach(i -> grid(id(left + i % width, top + i / width), left + i % width, top + i / width));
            return this;
        }

        @CanIgnoreReturnValue
        Export grid(GridId id, int x, int y) {
            grids.add(new SourceGrid(id, segment, x + shift, y - shift, time, ground(id, version)));
            return this;
        }

        @CanIgnoreReturnValue
        Export marker(String name, int tileX, int tileY) {
            markers.add(new SourceMarker(segment, tileX + 100 * shift, tileY - 100 * shift, name, RED));
            return this;
        }

        MapSource source() {
            return new InMemorySource(name, grids, markers);
        }

        @CanIgnoreReturnValue
        SourceReport into(MapFile map) {
            return into(map, ImportOptions.DEFAULT);
        }

        @CanIgnoreReturnValue
        SourceReport into(MapFile map, ImportOptions options) {
            return map.importFrom(List.of(source()), options).sources().get(0);
        }
    }
}
