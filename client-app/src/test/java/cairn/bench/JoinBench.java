package cairn.bench;

import static com.google.common.base.Preconditions.checkState;

import cairn.mapfile.LiveGrid;
import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.RecordOutcome;
import cairn.mapfile.Segment;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.grid.Grid;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** One step joins the two largest segments, side by side: {@code JoinBench [HALVES.hmap]}. */
public final class JoinBench {
    private static final int GRIDS_EACH = 5000;
    private static final int WIDTH = 100;

    private JoinBench() {}

    public static void main(String[] arguments) throws IOException {
        try (Scratch scratch = Scratch.create()) {
            Path file = scratch.resolve("map.cairn");
            try (MapFile map = MapFile.openOrCreate(file)) {
                MapBench.importInto(
                        map, arguments.length > 0 ? Path.of(arguments[0]) : halves(scratch.resolve("halves.hmap")));
            }
            try (MapFile map = MapFile.open(file)) {
                MapSnapshot before = map.snapshot();
                Segment west = before.segments().get(0);
                Segment east = before.segments().get(1);
                SegmentGrid gap = new SegmentGrid(
                        west.id(), west.bounds().maxX() + 1, west.bounds().minY() + 1);
                List<Grid> ground = List.of(Grid.filled("gfx/tiles/grass", 0));
                map.record(MapBench.around(before, gap.plus(-5, 0), ground), tileset -> false, true);

                List<LiveGrid> step = new ArrayList<>(MapBench.around(before, gap, ground));
                step.replaceAll(grid -> {
                    SegmentGrid at = new SegmentGrid(
                            east.id(),
                            east.bounds().minX(),
                            east.bounds().minY() + grid.at().y() - gap.y() + 1);
                    return grid.at().x() <= gap.x()
                            ? grid
                            : new LiveGrid(
                                    grid.at(),
                                    before.entryAt(at).orElseThrow().id(),
                                    before.grid(at).orElseThrow());
                });
                ReaderWait.during(
                        "join segments of " + west.gridCount() + " and " + east.gridCount() + " grids",
                        map,
                        () -> checkState(map.record(step, tileset -> false, true) == RecordOutcome.JOINED));
            }
        }
    }

    private static Path halves(Path file) {
        List<SegmentGrid> grids = IntStream.range(0, 2 * GRIDS_EACH)
                .mapToObj(i -> new SegmentGrid(new SegmentId(1 + i / GRIDS_EACH), i % WIDTH, i % GRIDS_EACH / WIDTH))
                .toList();
        return Exports.write(file, grids, grids.size() / 10);
    }
}
