package cairn.mapfile;

import cairn.mapfile.binary.ByteReader;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.GridCodec;
import cairn.mapfile.grid.ZoomGrid;
import cairn.mapfile.store.BackCache;
import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import com.github.luben.zstd.ZstdDecompressCtx;
import com.github.luben.zstd.ZstdException;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** Turns grids into records and back, and keeps those read lately. Thread-safe. */
final class Grids implements AutoCloseable {
    private static final int COMPRESSION_LEVEL = 1;
    private static final long MAX_CACHE_BYTES = 32 << 20;

    private final Records records;
    private final BackCache<Long, Grid> cache = new BackCache<>(Records.cacheBytes(MAX_CACHE_BYTES), Grid::sizeInBytes);

    // Making a context costs as much as using it, so they are kept.
    private final Queue<ZstdCompressCtx> compressors = new ConcurrentLinkedQueue<>();
    private final Queue<ZstdDecompressCtx> decompressors = new ConcurrentLinkedQueue<>();

    Grids(Records records) {
        this.records = records;
    }

    static byte[] pack(Grid grid) {
        return GridCodec.pack(ZoomGrid.of(grid));
    }

    /** Two checksums that processors compute themselves. Their polynomials differ, so together they give 64 bits. */
    static long fingerprint(byte[] packed) {
        CRC32 high = new CRC32();
        CRC32C low = new CRC32C();
        high.update(packed);
        low.update(packed);
        return high.getValue() << Integer.SIZE | low.getValue();
    }

    /** Throws {@link MapException} if the grid is damaged. */
    Grid get(GridEntry entry) {
        Grid cached = cached(entry);
        if (cached != null) {
            return cached;
        }
        Grid grid = read(entry);
        remember(entry.record(), grid);
        return grid;
    }

    @Nullable
    Grid cached(GridEntry entry) {
        return cache.peek(entry.record());
    }

    /** Reads past the cache, for jobs that go through a whole map once. */
    Grid read(GridEntry entry) {
        return decode(records.require(Records.gridName(entry.record()))).grid();
    }

    void remember(long record, Grid grid) {
        cache.put(record, grid);
    }

    byte[] compress(byte[] packed) {
        ZstdCompressCtx idle = compressors.poll();
        ZstdCompressCtx compressor = idle != null ? idle : new ZstdCompressCtx().setLevel(COMPRESSION_LEVEL);
        try {
            return compressor.compress(packed);
        } finally {
            compressors.add(compressor);
        }
    }

    ZoomGrid decode(byte[] compressed) {
        ZstdDecompressCtx idle = decompressors.poll();
        ZstdDecompressCtx decompressor = idle != null ? idle : new ZstdDecompressCtx();
        try {
            int size = (int) Zstd.getFrameContentSize(compressed);
            return GridCodec.unpack(new ByteReader(decompressor.decompress(compressed, size)));
        } catch (ZstdException e) {
            throw new MapException("the map is damaged: a grid cannot be unpacked", e);
        } finally {
            decompressors.add(decompressor);
        }
    }

    @Override
    public void close() {
        for (ZstdCompressCtx idle = compressors.poll(); idle != null; idle = compressors.poll()) {
            idle.close();
        }
        for (ZstdDecompressCtx idle = decompressors.poll(); idle != null; idle = decompressors.poll()) {
            idle.close();
        }
    }
}
