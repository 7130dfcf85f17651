package cairn.mapfile.hmap;

import static java.nio.charset.StandardCharsets.US_ASCII;

import cairn.mapfile.binary.ByteWriter;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.file.AtomicFile;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.GridCodec;
import cairn.mapfile.source.MarkerCodec;
import cairn.mapfile.source.SourceMarker;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.zip.Adler32;
import java.util.zip.Deflater;

/**
 * Writes an export from blocks of records. The blocks are compressed apart, so on any number of threads, yet together are
 * the one zlib stream that the game expects.
 *
 * <p>The game needs each segment's grids together and the markers last. The target is replaced only by {@link #finish}.
 */
public final class HmapWriter implements AutoCloseable {
    /** Compressed records, ready to append. */
    public static final class Block {
        private final byte[] records;
        private final byte[] compressed;

        private Block(byte[] records, byte[] compressed) {
            this.records = records;
            this.compressed = compressed;
        }
    }

    /** Gathers the records of one block. Not thread-safe. */
    public static final class BlockBuilder {
        private final ByteWriter records = new ByteWriter(1 << 16);

        @CanIgnoreReturnValue
        public BlockBuilder grid(GridId id, SegmentGrid at, long time, Grid grid) {
            ByteWriter body =
                    new ByteWriter(grid.sizeInBytes()).u8(GRID_VERSION).i64(id.value());
            body.i64(at.segment().value()).i64(time).i32(at.x()).i32(at.y()).i32(Grid.TILES);
            GridCodec.write(body, grid);
            return record("grid", body.toByteArray());
        }

        /** With {@code oldest}, in the form that every client reads, even if that loses something. */
        @CanIgnoreReturnValue
        public BlockBuilder marker(SourceMarker marker, boolean oldest) {
            ByteWriter body = new ByteWriter();
            MarkerCodec.write(body, marker, oldest);
            return record(MarkerCodec.recordType(marker.style()), body.toByteArray());
        }

        @CanIgnoreReturnValue
        public BlockBuilder record(String type, byte[] body) {
            records.str(type).i32(body.length).bytes(body);
            return this;
        }

        public Block build() {
            byte[] plain = records.toByteArray();
            Deflater deflater = new Deflater(COMPRESSION_LEVEL, true);
            try {
                deflater.setInput(plain);
                ByteWriter compressed = new ByteWriter(plain.length / 8);
                byte[] buffer = new byte[1 << 16];
                int length;
                do {
                    length = deflater.deflate(buffer, 0, buffer.length, Deflater.SYNC_FLUSH);
                    compressed.bytes(buffer, 0, length);
                } while (length == buffer.length);
                return new Block(plain, compressed.toByteArray());
            } finally {
                deflater.end();
            }
        }
    }

    private static final int GRID_VERSION = 4;

    /** A tenth larger than the game's level 9, in a seventh of the time. */
    private static final int COMPRESSION_LEVEL = 4;

    private static final byte[] ZLIB_HEADER = {0x78, 0x5e};
    private static final byte[] EMPTY_LAST_BLOCK = {0x03, 0x00};

    private final AtomicFile out;
    private final Adler32 checksum = new Adler32();

    private HmapWriter(AtomicFile out) {
        this.out = out;
        out.write(new ByteWriter()
                .bytes(HmapFile.SIGNATURE.getBytes(US_ASCII))
                .bytes(ZLIB_HEADER)
                .toByteArray());
    }

    public static HmapWriter create(Path file) {
        return new HmapWriter(AtomicFile.replacing(file));
    }

    public void append(Block block) {
        checksum.update(block.records);
        out.write(block.compressed);
    }

    /** Ends the file, syncs it and puts it in the target's place. Returns its size. */
    @CanIgnoreReturnValue
    public long finish() {
        out.write(ByteBuffer.allocate(EMPTY_LAST_BLOCK.length + Integer.BYTES)
                .put(EMPTY_LAST_BLOCK)
                .putInt((int) checksum.getValue())
                .array());
        return out.commit();
    }

    /** Deletes the file unless it was finished. */
    @Override
    public void close() {
        out.close();
    }
}
