package cairn.mapfile.internal.zoom;

import cairn.mapfile.coord.CellKey;
import cairn.mapfile.grid.ZoomGrid;
import cairn.mapfile.internal.schema.Tables;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * A snapshot's cells for one pass over the map from north to south. Thread-safe.
 *
 * <p>A picture wants each cell a few times in quick succession: to paint it, to paint its neighbours' edges, and to build
 * the level above. So the newest rows of each level are kept, and each grid is read once.
 */
public final class CellSweep implements Function<CellKey, Optional<ZoomGrid>> {
    /** The rows of cells that a pass has in use at once. */
    private static final int ROWS = 10;

    /** For the cells of all levels together, that is about a third of the heap. */
    private static final long HEAP_A_GRID = 160 << 10;

    /**
     * Drops a cell once so many newer ones have been added: the cache's clock advances a second for each. Eviction by size
     * would go by frequency, and so would keep the cells that are finished with.
     */
    private static final class Level {
        final AtomicLong added = new AtomicLong();
        final Cache<CellKey, ZoomGrid> cells;

        Level(long capacity) {
            cells = Caffeine.newBuilder()
                    .ticker(() -> TimeUnit.SECONDS.toNanos(added.get()))
                    .expireAfterWrite(Duration.ofSeconds(capacity))
                    .executor(Runnable::run)
                    .build();
        }

        void add(CellKey key, ZoomGrid cell) {
            added.incrementAndGet();
            cells.put(key, cell);
        }
    }

    private final ZoomCells stored;
    private final Tables tables;
    private final List<Level> levels;
    private final Map<CellKey, Boolean> prefetched = new ConcurrentHashMap<>();

    public CellSweep(ZoomCells stored, Tables tables) {
        this.stored = stored;
        this.tables = tables;
        int widest = tables.segments().stream()
                .mapToInt(segment -> Math.min(segment.bounds().width(), segment.gridCount()))
                .max()
                .orElse(0);
        long width = Math.min(widest, Runtime.getRuntime().maxMemory() / HEAP_A_GRID / ROWS);
        levels = IntStream.rangeClosed(0, CellKey.MAX_LEVEL)
                .mapToObj(level -> new Level(ROWS * (ROWS + (width >> level))))
                .toList();
    }

    @Override
    public Optional<ZoomGrid> apply(CellKey key) {
        return kept(key).or(() -> {
            Optional<ZoomGrid> cell = key.level() == 0 ? readGrid(key) : buildOrRead(key);
            cell.ifPresent(found -> levels.get(key.level()).add(key, found));
            return cell;
        });
    }

    /** Across a network, the first grid of a block fetches the whole block, and other threads wait for that. */
    private Optional<ZoomGrid> readGrid(CellKey key) {
        if (stored.isRemote()) {
            prefetched.computeIfAbsent(CellKey.containing(key.corner(), ZoomCells.PREFETCH_LEVEL), block -> {
                stored.prefetchGrids(tables, block);
                return true;
            });
        }
        return stored.readGrid(tables, key);
    }

    private Optional<ZoomGrid> kept(CellKey key) {
        return Optional.ofNullable(levels.get(key.level()).cells.getIfPresent(key));
    }

    private Optional<ZoomGrid> buildOrRead(CellKey key) {
        List<Optional<ZoomGrid>> children = new ArrayList<>();
        for (CellKey child : key.children()) {
            Optional<ZoomGrid> cell = kept(child);
            if (cell.isEmpty() && tables.stamp(child).grids() > 0) {
                return stored.get(tables, key);
            }
            children.add(cell);
        }
        if (children.stream().allMatch(Optional::isEmpty)) {
            return Optional.empty();
        }
        ZoomGrid built = ZoomGrid.above(children);
        // With these stored, a later change is drawn from the few hundred grids around it.
        if (key.level() > ZoomCells.QUICK_LEVELS) {
            stored.store(key, tables.stamp(key), built);
        }
        return Optional.of(built);
    }
}
