package cairn.mapfile.internal.zlib;

import cairn.mapfile.internal.binary.ByteWriter;
import java.util.zip.Deflater;

/** Compresses one array after another, each independently of those before. Not thread-safe. */
public final class Compressor implements AutoCloseable {
    private final Deflater deflater;
    private final byte[] buffer = new byte[64 << 10];

    /** Levels run from 1, the fastest, to 9. */
    public Compressor(int level) {
        deflater = new Deflater(level, /* nowrap= */ true);
    }

    /** A whole zlib stream. */
    public byte[] stream(byte[] data) {
        ByteWriter out = new ByteWriter();
        ZlibOutput stream = new ZlibOutput(out::bytes);
        stream.append(piece(data, data.length));
        stream.finish();
        return out.toByteArray();
    }

    /** A sync flush ends the output on a byte boundary without ending the stream, so another piece can follow. */
    public Piece piece(byte[] data, int length) {
        deflater.reset();
        deflater.setInput(data, 0, length);
        ByteWriter blocks = new ByteWriter();
        int written;
        do {
            written = deflater.deflate(buffer, 0, buffer.length, Deflater.SYNC_FLUSH);
            blocks.bytes(buffer, 0, written);
        } while (written == buffer.length);
        return new Piece(blocks.toByteArray(), Adler.of(data, length));
    }

    @Override
    public void close() {
        deflater.end();
    }
}
