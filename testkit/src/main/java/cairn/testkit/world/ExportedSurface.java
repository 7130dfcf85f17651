package cairn.testkit.world;

import cairn.mapfile.GridEntry;
import cairn.mapfile.ImportOptions;
import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Segment;
import cairn.mapfile.coord.GridBounds;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.hmap.HmapFile;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The largest segment of an export, kept packed in memory, with the file's own ids and coordinates. */
final class ExportedSurface implements SurfaceSource {
    private final MapSnapshot map;
    private final Segment segment;
    private final GridEntry middle;

    ExportedSurface(Path hmap) {
        MapFile file = MapFile.inMemory();
        file.importFrom(List.of(HmapFile.at(hmap)), ImportOptions.DEFAULT);
        map = file.snapshot();
        segment = map.segments().stream()
                .findFirst()
                .orElseThrow(() -> new MapException(hmap + " holds no ground to walk on"));
        middle = map.entries(segment.id()).stream()
                .min(Comparator.comparingLong(entry -> remoteness(entry.at(), segment.bounds())))
                .orElseThrow();
    }

    @Override
    public long seed() {
        return middle.id().value();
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

    private static long remoteness(SegmentGrid at, GridBounds bounds) {
        long dx = 2L * at.x() - bounds.minX() - bounds.maxX();
        long dy = 2L * at.y() - bounds.minY() - bounds.maxY();
        return dx * dx + dy * dy;
    }
}
