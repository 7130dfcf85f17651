package cairn.mapfile.internal.zlib;

import com.google.common.primitives.Bytes;
import com.google.common.primitives.Ints;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.zip.Checksum;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;

/**
 * Inflates a zlib stream, checking its sum with libdeflate: zlib's own check takes a seventh of its time.
 *
 * <p>Reading throws {@link ZipException} if the stream is damaged, and {@link EOFException} if it is cut short.
 */
public final class ZlibInput extends InflaterInputStream {
    /** A header's method, and its bits for a window past 32 KiB and for a preset dictionary. */
    private static final int FIXED_BITS = 0x8f20;

    private static final int PLAIN_DEFLATE = 0x0800;
    private static final int HEADER_MODULUS = 31;

    private final Checksum checksum = Libdeflate.newAdler32();
    private boolean ended;

    private ZlibInput(InputStream compressed, int bufferBytes) {
        super(compressed, new Inflater(/* nowrap= */ true), bufferBytes);
    }

    public static ZlibInput of(InputStream compressed, int bufferBytes) throws IOException {
        int header = new DataInputStream(compressed).readUnsignedShort();
        if ((header & FIXED_BITS) != PLAIN_DEFLATE || header % HEADER_MODULUS != 0) {
            throw new ZipException("incorrect header check");
        }
        return new ZlibInput(compressed, bufferBytes);
    }

    /** How much of the compressed stream has been inflated. */
    public long compressedBytes() {
        return inf.getBytesRead();
    }

    @Override
    public int read(byte[] into, int at, int most) throws IOException {
        int length = super.read(into, at, most);
        if (length >= 0) {
            checksum.update(into, at, length);
        } else if (!ended) {
            requireChecksum();
            ended = true;
        }
        return length;
    }

    private void requireChecksum() throws IOException {
        byte[] trailer =
                Bytes.concat(Arrays.copyOfRange(buf, len - inf.getRemaining(), len), in.readNBytes(Integer.BYTES));
        if (trailer.length < Integer.BYTES) {
            throw new EOFException();
        }
        if (Ints.fromByteArray(trailer) != (int) checksum.getValue()) {
            throw new ZipException("incorrect data check");
        }
    }

    @Override
    public void close() throws IOException {
        inf.end();
        super.close();
    }
}
