package cairn.mapfile.internal.store;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.ZoomGrid;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.codec.GridCodec;
import cairn.mapfile.internal.index.Page;
import cairn.mapfile.internal.schema.Fingerprint;
import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import com.github.luben.zstd.ZstdDecompressCtx;
import com.github.luben.zstd.ZstdException;
import com.github.luben.zstd.util.Native;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Arrays;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;

/**
 * Turns grids, zoom cells and index pages into stored bytes and back. Creating the buffers and zstd's contexts costs as
 * much as using them once, so packers are pooled. Not thread-safe.
 */
public final class RecordPacker implements AutoCloseable {
    /** Shorter matches save no room, and each one slows both packing and unpacking. */
    private static final int SHORTEST_MATCH = 7;

    /** An import is limited by inflating its file, so level 3 costs it nothing, and makes grids quicker to read. */
    private final ZstdCompressCtx forGrids =
            new ZstdCompressCtx().setLevel(3).setHashLog(10).setMinMatch(SHORTEST_MATCH);

    private final ZstdCompressCtx forOthers = new ZstdCompressCtx().setLevel(1).setMinMatch(SHORTEST_MATCH);
    private final ZstdDecompressCtx decompressor = new ZstdDecompressCtx();
    private final GridCodec.Packing packing = new GridCodec.Packing();
    private final ByteWriter packed = new ByteWriter();
    private byte[] scratch = {};
    private int decompressedLength;

    /** Starts loading zstd's native library. If that fails, creating the first packer throws. */
    public static void loadLibraryOn(Executor executor) {
        if (!Native.isLoaded()) {
            executor.execute(new FutureTask<>(Native::load, true));
        }
    }

    /** Packs the grid, ready to compress, and returns its fingerprint. */
    public long pack(Grid grid) {
        return Fingerprint.of(packCell(ZoomGrid.of(grid)));
    }

    /** Compresses the grid that was last packed. */
    public byte[] compress() {
        return compressWith(forGrids, packed.array(), packed.size());
    }

    private byte[] compressWith(ZstdCompressCtx compressor, byte[] bytes, int length) {
        byte[] out = scratch(Zstd.compressBound(length));
        return Arrays.copyOf(out, compressor.compressByteArray(out, 0, out.length, bytes, 0, length));
    }

    public byte[] compress(ZoomGrid cell) {
        packCell(cell);
        return compressWith(forOthers, packed.array(), packed.size());
    }

    /** A page is stored compressed unless that gains nothing. */
    public byte[] compress(Page page) {
        byte[] compressed = compressWith(forOthers, page.bytes(), page.bytes().length);
        return compressed.length < page.bytes().length ? compressed : page.bytes();
    }

    Page decompressPage(byte[] stored) {
        return new Page(
                stored[0] == Seal.ZSTD_FRAME
                        ? decompressor.decompress(stored, (int) Zstd.getFrameContentSize(stored))
                        : stored);
    }

    public ZoomGrid decompress(byte[] compressed) {

        try {
            byte[] out = scratch(Zstd.getFrameContentSize(compressed));
            decompressedLength = decompressor.decompressByteArray(out, 0, out.length, compressed, 0, compressed.length);
            return packing.unpack(new ByteReader(out, 0, decompressedLength));
        } catch (ZstdException e) {
            throw new MapException("the map is damaged: a grid cannot be unpacked", e);
        }
    }

    /** Call it straight after {@link #decompress}. */
    long fingerprintOfDecompressed() {
        return Fingerprint.of(scratch, decompressedLength);
    }

    @CanIgnoreReturnValue
    private ByteWriter packCell(ZoomGrid cell) {
        packed.clear();
        packing.pack(packed, cell);
        return packed;
    }

    private byte[] scratch(long size) {
        if (scratch.length < size) {
            scratch = new byte[Math.toIntExact(size)];
        }
        return scratch;
    }

    @Override
    public void close() {
        forGrids.close();
        forOthers.close();
        decompressor.close();
    }
}
