package cairn.tools.village;

import static java.util.stream.Collectors.toSet;

import cairn.mapfile.GridEntry;
import cairn.mapfile.ImportOptions;
import cairn.mapfile.LiveGrid;
import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.source.InMemorySource;
import cairn.mapfile.source.MapSource;
import cairn.mapfile.source.SourceGrid;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An endless plain whose grid ids and heights follow from their coordinates. */
public final class TestWorld {
    public static final MarkerStyle FLAG = new MarkerStyle.Flag(0x00ff00ff, false);
    public static final MarkerStyle CLAY = new MarkerStyle.Icon(new ResourceRef("gfx/terobjs/mm/claypit", 1), -7);
    public static final String GRASS = "gfx/tiles/grass";

    private TestWorld() {}

    /** Negative, as half of the game's are. */
    public static GridId id(int x, int y) {
        return new GridId(-((x + 100_000L) << 32 | (y + 100_000)));
    }

    public static Place place(int x, int y) {
        return new Place(id(x, y), 10, 20);
    }

    public static Grid ground(int x, int y, int version) {
        return Grid.filled(GRASS, x + 1000 * y + version / 8f);
    }

    /** Records the nine grids round this one. */
    public static void walk(MapFile map, int x, int y) {
        walk(map, x, y, 0);
    }

    public static void walk(MapFile map, int x, int y, int version) {
        map.record(
                around(x, y)
                        .map(at -> new LiveGrid(at, id(at.x(), at.y()), ground(at.x(), at.y(), version)))
                        .toList(),
                tileset -> false,
                true);
    }

    public static Stream<SessionGrid> around(int x, int y) {
        return IntStream.range(0, 9).mapToObj(i -> new SessionGrid(x + i % 3 - 1, y + i / 3 - 1));
    }

    /** A rectangle of ground, seen at the time of its version. */
    public static MapSource area(String name, int left, int top, int width, int height, int version) {
        List<SourceGrid> grids = IntStream.range(0, width * height)
                .mapToObj(i -> new SessionGrid(left + i % width, top + i / width))
                .map(at -> new SourceGrid(
                        id(at.x(), at.y()), 1, at.x(), at.y(), 1000L + version, ground(at.x(), at.y(), version)))
                .toList();
        return new InMemorySource(name, grids, List.of());
    }

    public static void update(MapFile map, MapSource source) {
        map.importFrom(List.of(source), ImportOptions.DEFAULT.withUpdate(true));
    }

    public static Stream<GridEntry> entries(MapSnapshot map) {
        return map.segments().stream().flatMap(segment -> map.entries(segment.id()).stream());
    }

    public static Set<GridId> ids(MapFile map) {
        return entries(map.refresh()).map(GridEntry::id).collect(toSet());
    }

    public static List<String> markerNames(MapFile map) {
        return map.refresh().markers().stream()
                .map(located -> located.marker().name())
                .sorted()
                .toList();
    }
}
