package cairn.mapfile.internal.zlib;

import com.fulcrumgenomics.jlibdeflate.LibdeflateCompressor;
import com.google.common.primitives.Bytes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.zip.Deflater;
import java.util.zip.DeflaterInputStream;
import org.jspecify.annotations.Nullable;

/** Compresses one array after another, each with no regard to those before. Not thread-safe. */
public final class Compressor implements AutoCloseable {
    private final int level;
    private final @Nullable LibdeflateCompressor libdeflate;

    /** Levels run from 1, the fastest, to 9. */
    public Compressor(int level) {
        this(level, Libdeflate.isLoaded());
    }

    Compressor(int level, boolean withLibdeflate) {
        this.level = level;
        libdeflate = withLibdeflate ? new LibdeflateCompressor(level) : null;
    }

    /** A whole zlib stream. */
    public byte[] stream(byte[] data) {
        return Bytes.concat(
                ZlibOutput.header(),
                deflate(data, data.length),
                Adler.of(data, data.length).toBytes());
    }

    public Piece piece(byte[] data, int length) {
        return new Piece(LastBlock.reopen(deflate(data, length)), Adler.of(data, length));
    }

    private byte[] deflate(byte[] data, int length) {
        return libdeflate != null ? libdeflate.deflateCompress(data, 0, length) : deflatePortably(data, length);
    }

    private byte[] deflatePortably(byte[] data, int length) {
        Deflater deflater = new Deflater(level, /* nowrap= */ true);
        try (InputStream packed = new DeflaterInputStream(new ByteArrayInputStream(data, 0, length), deflater)) {
            return packed.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            deflater.end();
        }
    }

    @Override
    public void close() {
        if (libdeflate != null) {
            libdeflate.close();
        }
    }
}
