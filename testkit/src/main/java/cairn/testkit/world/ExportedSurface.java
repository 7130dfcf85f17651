package cairn.testkit.world;

import cairn.mapfile.GridEntry;
import cairn.mapfile.ImportOptions;
import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Segment;
import cairn.mapfile.coord.GridBounds;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.hmap.HmapFile;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The largest segment of an export, kept packed in memory, with the file's own ids and coordinates. */
final class ExportedSurface implements SurfaceSource {
    private final MapSnapshot map;
    private final Segment segment;
    private final long seed;
    private final GridEntry middle;

    ExportedSurface(Path hmap) {
        MapFile file = MapFile.inMemory();
        file.importFrom(List.of(HmapFile.at(hmap)), ImportOptions.DEFAULT);
        map = file.snapshot();
        segment = map.segments().stream()
                .findFirst()
                .orElseThrow(() -> new MapException(hmap + " holds no ground to walk on"));
        List<GridEntry> middleFirst = map.entries(segment.id()).stream()
                .sorted(Comparator.comparingLong(entry -> remoteness(entry.at(), segment.bounds())))
                .toList();
        seed = middleFirst.get(0).id().value();
        var rules = new GroundRules();
        middle = middleFirst.stream()
                .filter(entry -> isMostlyLand(entry, rules))
                .findFirst()
                .orElse(middleFirst.get(0));
    }

    @Override
    public long seed() {
        return seed;
    }

    @Override
    public SegmentGrid middle() {
        return new SegmentGrid(World.SURFACE, middle.at().x(), middle.at().y());
    }

    @Override
    public Optional<WorldGrid> grid(SegmentGrid at) {
        return map.entryAt(new SegmentGrid(segment.id(), at.x(), at.y()))
                .map(entry -> new WorldGrid(entry.id(), map.grid(entry).orElseThrow(), List.of()));
    }

    @Override
    public Optional<HomeVillage> homeVillage() {
        return Optional.empty();
    }

    /** Judged by a hundred tiles spread over it. */
    private boolean isMostlyLand(GridEntry entry, GroundRules rules) {
        Grid grid = map.grid(entry).orElseThrow();
        return IntStream.range(0, 100)
                        .mapToObj(i -> entry.at().corner().plus(i % 10 * 10 + 5, i / 10 * 10 + 5))
                        .filter(tile -> rules.accessWithin(entry.at(), grid, tile) == TileAccess.DRY)
                        .count()
                > 50;
    }

    private static long remoteness(SegmentGrid at, GridBounds bounds) {
        long dx = 2L * at.x() - bounds.minX() - bounds.maxX();
        long dy = 2L * at.y() - bounds.minY() - bounds.maxY();
        return dx * dx + dy * dy;
    }
}
