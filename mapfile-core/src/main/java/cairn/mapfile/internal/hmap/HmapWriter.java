package cairn.mapfile.internal.hmap;

import static java.nio.charset.StandardCharsets.US_ASCII;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.codec.GridCodec;
import cairn.mapfile.internal.codec.MarkerCodec;
import cairn.mapfile.internal.file.AtomicFile;
import cairn.mapfile.internal.zlib.Compressor;
import cairn.mapfile.internal.zlib.Piece;
import cairn.mapfile.internal.zlib.ZlibOutput;
import cairn.mapfile.source.SourceMarker;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Writes an export from blocks of records. The blocks are compressed apart, so on any number of threads, yet together are
 * the one zlib stream that the game expects.
 *
 * <p>The game needs each segment's grids together and the markers last. The target is replaced only by {@link #finish}.
 */
public final class HmapWriter implements AutoCloseable {
    private record RecordSize(boolean isMarker, int length) {}

    /** Compressed records, ready to append. */
    public static final class Block {
        private final Piece records;
        private final List<RecordSize> sizes;

        private Block(Piece records, List<RecordSize> sizes) {
            this.sizes = sizes;
            this.records = records;
        }
    }

    /** Gathers the records of one block. Not thread-safe. */
    public static final class BlockBuilder {
        private final ByteWriter records = new ByteWriter(BLOCK_BYTES);
        private final ByteWriter body = new ByteWriter();
        private final List<RecordSize> sizes = new ArrayList<>();

        @CanIgnoreReturnValue
        public BlockBuilder grid(GridId id, SegmentGrid at, long time, Grid grid) {
            body.u8(GRID_VERSION).i64(id.value());
            body.i64(at.segment().value()).i64(time).i32(at.x()).i32(at.y()).i32(Grid.TILES);
            GridCodec.write(body, grid);
            return endRecord("grid");
        }

        /** With {@code oldest}, in the form that every client reads, even if that loses something. */
        @CanIgnoreReturnValue
        public BlockBuilder marker(SourceMarker marker, boolean oldest) {
            MarkerCodec.write(body, marker, oldest);
            return endRecord(MarkerCodec.recordType(marker.style()));
        }

        @CanIgnoreReturnValue
        public BlockBuilder record(String type, byte[] bytes) {
            body.bytes(bytes);
            return endRecord(type);
        }

        @CanIgnoreReturnValue
        private BlockBuilder endRecord(String type) {
            records.str(type).i32(body.size()).bytes(body.array(), 0, body.size());
            sizes.add(new RecordSize(HmapLimits.isMarker(type), body.size()));
            body.clear();
            return this;
        }

        /** Ends the builder. */
        public Block build() {
            try (Compressor compressor = new Compressor(COMPRESSION_LEVEL)) {
                return new Block(compressor.piece(records.array(), records.size()), sizes);
            }
        }
    }

    private static final int GRID_VERSION = 4;

    /** Room for 32 ordinary grids. */
    private static final int BLOCK_BYTES = 768 << 10;

    /** The lowest level that keeps a file within 15% of the size of the game's own. */
    private static final int COMPRESSION_LEVEL = 4;

    private final AtomicFile out;
    private final ZlibOutput stream;
    private final Optional<HmapLimits> limits;
    private long compressedBytes;

    private HmapWriter(AtomicFile out, Optional<HmapLimits> limits) {
        this.limits = limits;
        this.out = out;
        out.write(RecordStream.SIGNATURE.getBytes(US_ASCII));
        stream = new ZlibOutput(bytes -> {
            out.write(bytes);
            compressedBytes += bytes.length;
        });
    }

    /** Writes whatever it is given, also a file that Cairn would refuse to read. */
    public static HmapWriter create(Path file) {
        return new HmapWriter(AtomicFile.replacing(file), Optional.empty());
    }

    /** Refuses the block that would take the file past the limits of an import. */
    public static HmapWriter createWithinLimits(Path file) {
        HmapLimits limits = new HmapLimits(limit -> new MapException(
                "will not write " + file + ", which would be past Cairn's limits: " + limit + "; export it in parts"));
        return new HmapWriter(AtomicFile.replacing(file), Optional.of(limits));
    }

    public void append(Block block) {
        limits.ifPresent(
                known -> block.sizes.forEach(size -> known.count(size.isMarker(), size.length(), compressedBytes)));
        stream.append(block.records);
    }

    /** Ends the file, syncs it and puts it in the target's place. Returns its size. */
    @CanIgnoreReturnValue
    public long finish() {
        stream.finish();
        return out.commit();
    }

    /** Deletes the file unless it was finished. */
    @Override
    public void close() {
        out.close();
    }
}
