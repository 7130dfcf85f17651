package cairn.mapfile.internal.hmap;

import static java.nio.charset.StandardCharsets.US_ASCII;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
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

/**
 * Writes an export from blocks of records. The blocks are compressed apart, so on any number of threads, yet together are
 * the one zlib stream that the game expects.
 *
 * <p>The game needs each segment's grids together and the markers last. The target is replaced only by {@link #finish}.
 */
public final class HmapWriter implements AutoCloseable {
    /** Compressed records, ready to append. */
    public static final class Block {
        private final Piece records;

        private Block(Piece records) {
            this.records = records;
        }
    }

    /** Gathers the records of one block. Not thread-safe. */
    public static final class BlockBuilder {
        private final ByteWriter records = new ByteWriter(BLOCK_BYTES);
        private final ByteWriter body = new ByteWriter();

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
            body.clear();
            return this;
        }

        /** Ends the builder. */
        public Block build() {
            try (Compressor compressor = new Compressor(COMPRESSION_LEVEL)) {
                return new Block(compressor.piece(records.array(), records.size()));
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

    private HmapWriter(AtomicFile out) {
        this.out = out;
        out.write(HmapReader.SIGNATURE.getBytes(US_ASCII));
        stream = new ZlibOutput(out::write);
    }

    public static HmapWriter create(Path file) {
        return new HmapWriter(AtomicFile.replacing(file));
    }

    public void append(Block block) {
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
