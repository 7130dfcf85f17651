package cairn.bench;

import cairn.mapfile.ImportOptions;
import cairn.mapfile.LiveGrid;
import cairn.mapfile.MapFile;
import cairn.mapfile.Progress;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.source.InMemorySource;
import cairn.mapfile.source.SourceGrid;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Undo beside the work that it takes back, and the other upkeep of a large map: {@code UpkeepBench [GRIDS]}. */
public final class UpkeepBench {
    private static final int WIDTH = 200;
    private static final int JOINS = 100;
    private static final int IMPORTS = 500;
    private static final Grid GROUND = Grid.filled("gfx/tiles/grass", 0);

    private UpkeepBench() {}

    public static void main(String[] arguments) throws IOException {
        int grids = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 100_000;
        try (Scratch scratch = Scratch.create()) {
            Path file = scratch.resolve("map.cairn");
            try (MapFile map = MapFile.openOrCreate(file)) {
                Stream<SourceGrid> mainland = IntStream.range(0, grids).mapToObj(i -> grid(0, i % WIDTH, i / WIDTH));
                Stream<SourceGrid> islands = IntStream.range(0, JOINS).mapToObj(x -> grid(1 + x, x, -1));
                Figures.time(
                        "import " + grids + " level grids",
                        () -> bring(map, "first", Stream.concat(mainland, islands)));

                Figures.time(
                        "join " + JOINS + " segments in one import",
                        () -> bring(
                                map, "coast", IntStream.range(0, 2 * JOINS).mapToObj(i -> grid(0, i / 2, -(i % 2)))));
                undo(map, 1);
                Figures.time(
                        "join them one by one, in play",
                        () -> IntStream.range(0, JOINS)
                                .forEach(x -> map.record(List.of(live(x, 0), live(x, -1)), tileset -> false, true)));
                undo(map, JOINS);
                Figures.time(
                        "make " + IMPORTS + " small imports",
                        () -> IntStream.range(0, IMPORTS)
                                .forEach(y -> bring(
                                        map,
                                        "friend" + y,
                                        IntStream.range(-2, 1).mapToObj(x -> grid(0, x, y)))));
                undo(map, IMPORTS);
                Figures.time("forget the first source", () -> map.edit(editor -> editor.forgetSource("first")));
                undo(map, 1);
                Figures.time("back up", () -> map.snapshot().backupTo(scratch.resolve("copy.cairn"), Progress.NONE));
            }
            Figures.time("repair", () -> MapFile.repair(file, scratch.resolve("saved.cairn"), Progress.NONE));
            Figures.time(
                    "compact",
                    () -> Figures.print(
                            "  to", "%d bytes", MapFile.compact(file).bytesAfter()));
        }
    }

    private static void undo(MapFile map, int entries) {
        Figures.time("  undo that", () -> IntStream.range(0, entries).forEach(entry -> map.undo()));
    }

    private static void bring(MapFile map, String name, Stream<SourceGrid> grids) {
        map.importFrom(
                List.of(new InMemorySource(name, grids.toList(), List.of())), ImportOptions.DEFAULT.withUpdate(true));
    }

    private static SourceGrid grid(int segment, int x, int y) {
        return new SourceGrid(id(x, y), segment, x, y, 1000, GROUND);
    }

    private static LiveGrid live(int x, int y) {
        return new LiveGrid(new SessionGrid(x, y), id(x, y), GROUND);
    }

    private static GridId id(int x, int y) {
        return Exports.idAt(new SegmentGrid(new SegmentId(1), x, y));
    }
}
