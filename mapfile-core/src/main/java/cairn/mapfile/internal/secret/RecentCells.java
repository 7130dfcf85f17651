package cairn.mapfile.internal.secret;

import cairn.mapfile.coord.CellKey;
import cairn.mapfile.grid.ZoomGrid;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The newest cells, with a cache for each level. Thread-safe.
 *
 * <p>A picture sweeps over the map and wants each cell a few times in quick succession: to paint it, to paint its
 * neighbours' edges, and to build the level above.
 */
final class RecentCells {
    /** The rows of cells that a sweep has in use at once. */
    private static final int ROWS = 12;

    /** For the cells of all levels together, that is about a third of the heap. */
    private static final long HEAP_A_GRID = 160 << 10;

    private final List<Level> levels;

    /** Has room for a sweep that is so many grids wide. */
    RecentCells(int width) {
        long most = Runtime.getRuntime().maxMemory() / HEAP_A_GRID;
        levels = IntStream.rangeClosed(0, CellKey.MAX_LEVEL)
                .mapToObj(level -> new Level(ROWS * (ROWS + (Math.min(width, most / ROWS) >> level))))
                .toList();
    }

    /**
     * Drops a cell once so many newer ones have been added: the cache's clock advances a second for each. Eviction by size
     * would go by frequency, and in a sweep would keep the cells that are finished with.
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
    }

    @Nullable
    ZoomGrid get(CellKey key) {
        return levels.get(key.level()).cells.getIfPresent(key);
    }

    void put(CellKey key, ZoomGrid cell) {
        Level level = levels.get(key.level());
        level.added.incrementAndGet();
        level.cells.put(key, cell);
    }
}
