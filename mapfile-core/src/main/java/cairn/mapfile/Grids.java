package cairn.mapfile;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.store.BackCache;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads stored grids, keeps those read lately, and lends out {@link Packer}s. Thread-safe. */
final class Grids implements AutoCloseable {
    private static final long MAX_CACHE_BYTES = 32 << 20;

    private final Records records;
    private final BackCache<Long, Grid> cache = new BackCache<>(Records.cacheBytes(MAX_CACHE_BYTES), Grid::sizeInBytes);
    private final Deque<Packer> idlePackers = new ConcurrentLinkedDeque<>();

    Grids(Records records) {
        this.records = records;
    }

    /** Throws {@link MapException} if the grid is damaged. */
    Grid get(GridEntry entry) {
        return cache.get(entry.record(), record -> read(entry));
    }

    @Nullable
    Grid cached(GridEntry entry) {
        return cache.peek(entry.record());
    }

    /** Reads past the cache, for jobs that go through a whole map once. */
    Grid read(GridEntry entry) {
        byte[] compressed = records.require(Records.gridName(entry.record()));
        return withPacker(packer -> packer.decompress(compressed)).grid();
    }

    void remember(long record, Grid grid) {
        cache.put(record, grid);
    }

    <T> T withPacker(Function<Packer, T> work) {
        Packer idle = idlePackers.pollFirst();
        Packer packer = idle != null ? idle : new Packer();
        try {
            return work.apply(packer);
        } finally {
            idlePackers.addFirst(packer);
        }
    }

    @Override
    public void close() {
        for (Packer idle = idlePackers.poll(); idle != null; idle = idlePackers.poll()) {
            idle.close();
        }
    }
}
