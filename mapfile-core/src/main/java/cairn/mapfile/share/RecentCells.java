package cairn.mapfile.share;

import cairn.mapfile.coord.CellKey;
import cairn.mapfile.grid.ZoomGrid;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The cells last used, with a cache for each level. Thread-safe.
 *
 * <p>A picture sweeps over the map and wants each cell a few times in quick succession: to paint it, to paint its
 * neighbours' edges, and to build the level above.
 */
final class RecentCells {
    private static final int MOST_A_LEVEL = 1024;
    private static final long HEAP_A_CELL = 400 << 10;

    private final List<Cache<CellKey, ZoomGrid>> byLevel = IntStream.rangeClosed(0, CellKey.MAX_LEVEL)
            .mapToObj(RecentCells::cacheFor)
            .toList();

    private static Cache<CellKey, ZoomGrid> cacheFor(int level) {
        long capacity = Math.min(MOST_A_LEVEL, Runtime.getRuntime().maxMemory() / HEAP_A_CELL);
        return Caffeine.newBuilder()
                .maximumSize(capacity / Math.max(1, level))
                .executor(Runnable::run)
                .build();
    }

    @Nullable
    ZoomGrid get(CellKey key) {
        return byLevel.get(key.level()).getIfPresent(key);
    }

    void put(CellKey key, ZoomGrid cell) {
        byLevel.get(key.level()).put(key, cell);
    }
}
