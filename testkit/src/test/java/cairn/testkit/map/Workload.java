package cairn.testkit.map;

import cairn.mapfile.ImportOptions;
import cairn.mapfile.LiveGrid;
import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.source.InMemorySource;
import cairn.mapfile.source.MapSource;
import cairn.mapfile.source.SourceGrid;
import cairn.mapfile.source.SourceMarker;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Numbered writes of one kind, the same in every process, over a map that {@link #prepare} lays out. */
enum Workload {
    IMPORT,
    UPDATE,
    RECORD,
    JOIN,
    MARKER,
    UNDO;

    static final int STEPS = 12;

    private static final int STRIP_WIDTH = 4;
    private static final int STRIP_HEIGHT = 25;
    private static final MarkerStyle FLAG = new MarkerStyle.Flag(0xff0000ff, false);

    /** Strips of ground that do not touch, each a segment and an import of its own. */
    static void prepare(MapFile map) {
        for (int strip = 0; strip <= STEPS; strip++) {
            map.importFrom(List.of(strip(strip, 0, 1)), ImportOptions.DEFAULT);
        }
    }

    void run(MapFile map, int step) {
        switch (this) {
            case IMPORT ->
                map.importFrom(
                        List.of(strip(step, STRIP_HEIGHT - 1, 1), strip(step, -STRIP_HEIGHT + 1, 1)),
                        ImportOptions.DEFAULT);
            case UPDATE -> map.importFrom(List.of(strip(step, 0, 2)), ImportOptions.DEFAULT.withUpdate(true));
            case RECORD -> map.record(around(1, -step), tileset -> false, false);
            case JOIN -> map.record(around(step * (STRIP_WIDTH + 1) + STRIP_WIDTH, 5), tileset -> false, true);
            case MARKER -> map.addMarker("Stone " + step, FLAG, new Place(id(0, 0), step, 0));
            case UNDO -> map.undo();
        }
    }

    /** What the map holds before the first step, and after each. */
    List<List<Object>> states() {
        try (MapFile map = MapFile.inMemory()) {
            prepare(map);
            List<List<Object>> states = new ArrayList<>(List.of(state(map.snapshot())));
            for (int step = 0; step < STEPS; step++) {
                run(map, step);
                states.add(state(map.snapshot()));
            }
            return states;
        }
    }

    /** From the index. An audit shows that the grids match it. */
    static List<Object> state(MapSnapshot map) {
        List<Object> state = new ArrayList<>();
        map.segments()
                .forEach(segment -> map.entries(segment.id())
                        .forEach(grid -> state.add(List.of(grid.id(), grid.at(), grid.fingerprint()))));
        map.markers().forEach(located -> state.add(List.of(located.marker().name(), located.tile())));
        return state;
    }

    static List<LiveGrid> around(int x, int y) {
        return IntStream.range(0, 9)
                .mapToObj(i -> new SessionGrid(x + i % 3 - 1, y + i / 3 - 1))
                .map(at -> new LiveGrid(at, id(at.x(), at.y()), ground(at.x(), at.y(), 3)))
                .toList();
    }

    private static MapSource strip(int number, int top, int age) {
        int left = number * (STRIP_WIDTH + 1);
        List<SourceGrid> grids = new ArrayList<>();
        for (int i = 0; i < STRIP_WIDTH * STRIP_HEIGHT; i++) {
            int x = left + i % STRIP_WIDTH;
            int y = top + i / STRIP_WIDTH;
            grids.add(new SourceGrid(id(x, y), 1, x, y, age, ground(x, y, age)));
        }
        return new InMemorySource("strip", grids, List.of(new SourceMarker(1, left * 100, top * 100, "Corner", FLAG)));
    }

    private static GridId id(int x, int y) {
        return new GridId((x + 1000L) << 32 | (y + 1_000_000));
    }

    private static Grid ground(int x, int y, int age) {
        return Grid.filled("gfx/tiles/grass", x + 100 * y + 0.25f * age);
    }
}
