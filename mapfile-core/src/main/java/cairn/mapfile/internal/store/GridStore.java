package cairn.mapfile.internal.store;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.internal.schema.StoredGrid;
import cairn.mapfile.store.DamagedRecordException;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads stored grids, and caches them. Thread-safe. */
public final class GridStore {
    private static final long MAX_CACHE_BYTES = 32 << 20;

    private final RecordStore records;
    private final BackCache<Long, Grid> cache = BackCache.ofAtMost(MAX_CACHE_BYTES, Grid::sizeInBytes);

    public GridStore(RecordStore records) {
        this.records = records;
    }

    /** Throws {@link MapException} if the grid is damaged. */
    public Grid get(StoredGrid entry) {
        return cache.get(entry.record(), record -> read(entry));
    }

    /** Empty if the grid is damaged. */
    public Optional<Grid> find(StoredGrid entry) {
        try {
            return Optional.of(get(entry));
        } catch (MapException damaged) {
            return Optional.empty();
        }
    }

    @Nullable
    public Grid cached(StoredGrid entry) {
        return cache.peek(entry.record());
    }

    /** Says that these grids are about to be read. */
    public void prefetch(Stream<StoredGrid> entries) {
        records.prefetch(entries.map(entry -> RecordStore.gridName(entry.record())));
    }

    /** Reads past the cache, for jobs that go through a whole map once. */
    public Grid read(StoredGrid entry) {
        return read(entry.record(), entry.fingerprint());
    }

    /** Throws {@link DamagedRecordException} unless the record holds the content of that fingerprint. */
    public Grid read(long record, long fingerprint) {
        String name = RecordStore.gridName(record);
        byte[] compressed = GridLabel.contentOf(records.require(name));
        return records.withPacker(packer -> {
            Grid grid = packer.decompress(compressed).grid();
            if (packer.fingerprintOfDecompressed() != fingerprint) {
                throw new DamagedRecordException(name, "holds other ground than the index says");
            }
            return grid;
        });
    }

    public void remember(long record, Grid grid) {
        cache.put(record, grid);
    }
}
