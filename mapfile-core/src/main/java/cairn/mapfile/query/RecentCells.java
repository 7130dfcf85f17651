package cairn.mapfile.query;

import cairn.mapfile.coord.CellKey;
import cairn.mapfile.grid.ZoomGrid;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The cells last used at each level. Thread-safe.
 *
 * <p>A picture sweeps over the map, and wants each cell a few times in quick succession and then never again. These are
 * also what the next level is built from, and they include cells without hidden ground, which the map does not have.
 */
final class RecentCells {
    private static final int MOST_A_LEVEL = 1024;
    private static final long HEAP_A_CELL = 400 << 10;

    private final long capacity = Math.min(MOST_A_LEVEL, Runtime.getRuntime().maxMemory() / HEAP_A_CELL);
    private final Map<Integer, Map<CellKey, ZoomGrid>> byLevel = new HashMap<>();

    synchronized @Nullable ZoomGrid get(CellKey key) {
        return level(key).get(key);
    }

    synchronized void put(CellKey key, ZoomGrid cell) {
        Map<CellKey, ZoomGrid> cells = level(key);
        cells.put(key, cell);
        // Rows get shorter with each level, and fewer cells span them.
        if (cells.size() > capacity / Math.max(1, key.level())) {
            cells.remove(cells.keySet().iterator().next());
        }
    }

    private Map<CellKey, ZoomGrid> level(CellKey key) {
        return byLevel.computeIfAbsent(key.level(), level -> new LinkedHashMap<>(16, 0.75f, /* accessOrder= */ true));
    }
}
