package cairn.mapfile.internal.hmap;

import static java.nio.charset.StandardCharsets.US_ASCII;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.binary.ByteReader;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;

/** Splits an export into its records, within {@link HmapLimits}. */
final class RecordStream implements AutoCloseable {
    static final String SIGNATURE = "Haven Mapfile 1";

    private static final int MAX_TYPE_BYTES = 255;
    private static final int BUFFER_BYTES = 1 << 16;

    private final Inflater inflater = new Inflater();
    private final InputStream file;
    private final InputStream in;
    private final HmapLimits limits;
    private String type = "";
    private byte[] body = {};

    /** Reads the signature. The caller closes {@code file}. */
    RecordStream(String name, InputStream file) throws IOException {
        requireSignature(name, new String(file.readNBytes(SIGNATURE.length()), US_ASCII));
        this.file = file;
        in = new BufferedInputStream(new InflaterInputStream(file, inflater, BUFFER_BYTES), 2 * BUFFER_BYTES);
        limits = new HmapLimits(limit -> new MapException(name + " is damaged, or past Cairn's limits: " + limit));
    }

    private static void requireSignature(String name, String found) {
        if (found.equals(SIGNATURE)) {
            return;
        }
        boolean laterVersion =
                found.length() == SIGNATURE.length() && found.regionMatches(0, SIGNATURE, 0, SIGNATURE.length() - 1);
        throw new MapException(name
                + (laterVersion
                        ? " is not a .hmap of version 1: it needs a newer Cairn"
                        : " is not a .hmap export" + (found.isEmpty() ? ": it is empty" : "")));
    }

    /** Moves to the next record, and returns false if there is none. */
    boolean next() throws IOException {
        int first = in.read();
        if (first < 0) {
            return false;
        }
        type = readType(first);
        long length = new ByteReader(readFully(Integer.BYTES)).u32();
        limits.count(HmapLimits.isMarker(type), length, compressedBytes());
        body = readFully((int) length);
        return true;
    }

    private String readType(int first) throws IOException {
        StringBuilder name = new StringBuilder();
        for (int next = first; next != 0; next = in.read()) {
            if (next < 0) {
                throw new EOFException();
            }
            limits.require(
                    name.append((char) next).length() <= MAX_TYPE_BYTES, "a record's type is longer than 255 bytes");
        }
        return name.toString();
    }

    private byte[] readFully(int length) throws IOException {
        byte[] bytes = new byte[length];
        if (in.readNBytes(bytes, 0, length) < length) {
            throw new EOFException();
        }
        return bytes;
    }

    /** After the last record: whether the file goes on, as when two were joined end to end. */
    boolean hasTrailingBytes() throws IOException {
        return inflater.getRemaining() > 0 || file.read() >= 0;
    }

    String type() {
        return type;
    }

    byte[] body() {
        return body;
    }

    HmapLimits limits() {
        return limits;
    }

    long compressedBytes() {
        return inflater.getBytesRead();
    }

    @Override
    public void close() {
        inflater.end();
    }
}
