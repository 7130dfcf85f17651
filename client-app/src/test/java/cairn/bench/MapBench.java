package cairn.bench;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Comparator.comparingInt;

import cairn.mapfile.ExportOptions;
import cairn.mapfile.GridEntry;
import cairn.mapfile.ImportOptions;
import cairn.mapfile.LiveGrid;
import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Segment;
import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.hmap.HmapFile;
import cairn.mapfile.internal.hmap.HmapWriter;
import com.google.common.collect.Lists;
import com.google.common.math.IntMath;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;

/** The life of one map, through the library: {@code MapBench [WORLD.hmap [OVERLAPPING.hmap]]}. */
public final class MapBench {
    private static final int TOP_LEVEL = 6;
    private static final int STEPS = 100;

    private final Random random = new Random(1);
    private final Path file;
    private MapFile map;

    private MapBench(Path file) {
        this.file = file;
        map = MapFile.openOrCreate(file);
    }

    public static void main(String[] arguments) throws IOException {
        try (Scratch scratch = Scratch.create()) {
            Path world = Exports.givenOr(arguments, Exports.DEFAULT_GRIDS, scratch);
            MapBench bench = new MapBench(scratch.resolve("map.cairn"));
            bench.transfer(world, scratch.resolve("export.hmap"));
            bench.read();
            bench.zoom();
            Path overlapping = arguments.length > 1
                    ? Path.of(arguments[1])
                    : bench.writeOverlapping(scratch.resolve("other.hmap"));
            bench.record();
            ReaderWait.during("import a half-overlapping file", bench.map, () -> importInto(bench.map, overlapping));
            bench.map.close();
        }
    }

    static void importInto(MapFile map, Path export) {
        map.importFrom(List.of(HmapFile.at(export)), ImportOptions.DEFAULT);
    }

    /** The floor under any import. */
    static void inflate(Path export) {
        try (InputStream in = Files.newInputStream(export)) {
            in.skipNBytes("Haven Mapfile 1".length());
            InputStream inflated = new InflaterInputStream(in, new Inflater(), 1 << 16);
            byte[] buffer = new byte[1 << 16];
            while (inflated.read(buffer) > 0) {}
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void transfer(Path world, Path export) throws IOException {
        Figures.disk("the file", world);
        Figures.time("inflate it", () -> inflate(world));
        Figures.time(
                "dry run", () -> map.importFrom(List.of(HmapFile.at(world)), ImportOptions.DEFAULT.withDryRun(true)));
        ReaderWait.during("import into an empty map", map, () -> importInto(map, world));
        Figures.print(
                "the map",
                "%d grids in %d segments, %d markers",
                map.snapshot().gridCount(),
                map.snapshot().segmentCount(),
                map.snapshot().markerCount());
        reopen();
        Figures.time("import it again", () -> importInto(map, world));
        Figures.time("export", () -> map.snapshot().exportTo(export, ExportOptions.ALL));
        Figures.disk("the export", export);
    }

    private void read() {
        List<GridId> ids = shuffled(Lists.transform(entries(), GridEntry::id));
        Figures.each("open, and read the first grid", 21, i -> {
            try (MapFile opened = MapFile.open(file)) {
                var unused = opened.snapshot().grid(ids.get(i % ids.size())).orElseThrow();
            }
        });
        Figures.each(
                "find a grid by its id",
                20_000,
                i -> checkState(map.snapshot().locate(ids.get(i % ids.size())).isPresent()));
        // No grid is asked for twice, so none comes from the cache.
        Figures.each(
                "read a grid that is not cached",
                Math.min(5000, ids.size()),
                i -> map.snapshot().grid(ids.get(i)).orElseThrow());

        reopen();
        long before = Figures.liveHeap();
        List<Grid> held = ids.stream()
                .limit(1000)
                .map(id -> map.snapshot().grid(id).orElseThrow())
                .toList();
        reopen();
        Figures.print("heap for a loaded grid", "%.1f kB", (Figures.liveHeap() - before) / 1e3 / held.size());
    }

    /** Each segment's cells, up to the level that spans it. */
    private void zoom() throws IOException {
        Set<CellKey> cells = new LinkedHashSet<>();
        Set<CellKey> tops = new LinkedHashSet<>();
        for (Segment segment : map.snapshot().segments()) {
            int span = Math.max(segment.bounds().width(), segment.bounds().height());
            int top = Math.min(TOP_LEVEL, IntMath.log2(span, RoundingMode.CEILING));
            for (GridEntry entry : map.snapshot().entries(segment.id())) {
                IntStream.rangeClosed(1, top).forEach(level -> cells.add(CellKey.containing(entry.at(), level)));
                tops.add(CellKey.containing(entry.at(), top));
            }
        }
        reopen();
        Figures.time("build and store " + cells.size() + " zoom cells", () -> {
            tops.forEach(top -> map.snapshot().cell(top).orElseThrow());
            map.close();
        });
        Figures.disk("the map, with zoom cells", file);
        map = MapFile.open(file);
        List<CellKey> order = shuffled(cells);
        Figures.each(
                "read a zoom cell that is not cached",
                Math.min(3000, order.size()),
                i -> map.snapshot().cell(order.get(i)).orElseThrow());
    }

    /** Walks west from the largest segment's western end, then does so again. */
    private void record() {
        MapSnapshot before = map.snapshot();
        SegmentGrid start = before.entries(before.segments().get(0).id()).stream()
                .map(GridEntry::at)
                .min(comparingInt(SegmentGrid::x))
                .orElseThrow();
        List<Grid> ground = shuffled(entries()).stream()
                .limit(STEPS)
                .map(entry -> before.grid(entry).orElseThrow())
                .toList();
        List<List<LiveGrid>> steps = IntStream.range(0, STEPS)
                .mapToObj(step -> around(before, start.plus(-step, 0), ground))
                .toList();
        for (String kind : List.of("new", "known")) {
            Figures.each(
                    "record a step over " + kind + " ground",
                    STEPS,
                    step -> map.record(steps.get(step), tileset -> false, true));
        }
    }

    /** Three by three grids as a server would send them: the map's where it has them, else some of the given ground. */
    static List<LiveGrid> around(MapSnapshot map, SegmentGrid middle, List<Grid> ground) {
        return IntStream.range(0, 9)
                .mapToObj(i -> middle.plus(i % 3 - 1, i / 3 - 1))
                .map(at -> new LiveGrid(
                        new SessionGrid(at.x(), at.y()),
                        map.entryAt(at).map(GridEntry::id).orElse(Exports.idAt(at)),
                        map.grid(at).value().orElse(ground.get(Math.floorMod(3 * at.x() + at.y(), ground.size())))))
                .toList();
    }

    /** Half of the map's grids, and as many new ones far to the east of them. */
    private Path writeOverlapping(Path export) {
        List<GridEntry> entries = entries();
        try (HmapWriter out = HmapWriter.create(export)) {
            for (List<GridEntry> some : Lists.partition(entries.subList(0, entries.size() / 2), 32)) {
                HmapWriter.BlockBuilder block = new HmapWriter.BlockBuilder();
                for (GridEntry entry : some) {
                    Grid grid = map.snapshot().grid(entry).orElseThrow();
                    SegmentGrid beyond = entry.at().plus(1 << 20, 0);
                    block.grid(entry.id(), entry.at(), entry.time(), grid)
                            .grid(Exports.idAt(beyond), beyond, entry.time(), grid);
                }
                out.append(block.build());
            }
            out.finish();
        }
        return export;
    }

    private List<GridEntry> entries() {
        return map.snapshot().segments().stream()
                .flatMap(segment -> map.snapshot().entries(segment.id()).stream())
                .toList();
    }

    private <T> List<T> shuffled(Collection<T> values) {
        List<T> shuffled = new ArrayList<>(values);
        Collections.shuffle(shuffled, random);
        return shuffled;
    }

    private void reopen() {
        map.close();
        map = MapFile.open(file);
    }
}
