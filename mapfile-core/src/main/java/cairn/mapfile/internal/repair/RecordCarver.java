package cairn.mapfile.internal.repair;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.mapfile.fault.MapException;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds records in the raw bytes of a SQLite file or of its log, whatever has become of the trees that lead to them.
 *
 * <p>SQLite stores a row as the types of its columns, and then their bytes. A type gives a length: 2n + 13 for a text, 2n
 * + 12 for a blob. So a record's name is preceded by its data's length, and followed by its data, unless that is too long
 * for one page. What is found may have been deleted, or be ruined: the caller checks it.
 */
final class RecordCarver implements AutoCloseable {
    private record Extent(long position, int length) {}

    private static final Pattern NAME = Pattern.compile("(?:grid|page|log)/[0-9a-f]{16}|head|checkpoint");
    private static final int WINDOW_BYTES = 1 << 20;
    private static final int MAX_TYPE_BYTES = 3;

    /** Enough for a name and the types before it. */
    private static final int OVERLAP_BYTES = 32;

    private final Path file;
    private final FileChannel channel;
    private final ListMultimap<String, Extent> found = ArrayListMultimap.create();

    RecordCarver(Path file) {
        this.file = file;
        try {
            channel = FileChannel.open(file);
            for (long start = 0; start < channel.size(); start += WINDOW_BYTES) {
                scan(start, read(new Extent(start, WINDOW_BYTES + OVERLAP_BYTES)));
            }
        } catch (IOException e) {
            throw MapException.io("read", file, e);
        }
    }

    private void scan(long start, byte[] window) {
        for (Matcher name = NAME.matcher(new String(window, ISO_8859_1)); name.find(); ) {
            int length = dataLength(window, name.start(), name.group().length());
            if (length > 0) {
                found.put(name.group(), new Extent(start + name.end(), length));
            }
        }
    }

    /** Reads the blob's type, a big-endian number of seven bits a byte, backwards from the name. 0 if this is no row. */
    private static int dataLength(byte[] window, int nameStart, int nameLength) {
        int type = 0;
        for (int back = 1; back <= MAX_TYPE_BYTES && back < nameStart; back++) {
            int at = nameStart - back;
            if ((window[at] < 0) != (back > 1)) {
                return 0;
            }
            type |= (window[at] & 0x7f) << (7 * (back - 1));
            if (window[at - 1] == 2 * nameLength + 13) {
                return type % 2 == 0 ? Math.max(0, (type - 12) / 2) : 0;
            }
        }
        return 0;
    }

    Set<String> names() {
        return found.keySet();
    }

    /** Every candidate for the record of that name, in the file's order. */
    List<byte[]> candidates(String name) {
        return found.get(name).stream().map(this::read).toList();
    }

    /** Zeros stand in for what lies past the end of the file, or in a sector that the disk cannot read. */
    private byte[] read(Extent extent) {
        ByteBuffer buffer = ByteBuffer.allocate(extent.length());
        try {
            for (int count = 0; count >= 0 && buffer.hasRemaining(); ) {
                count = channel.read(buffer, extent.position() + buffer.position());
            }
        } catch (IOException badSector) {
            // The checksums will refuse whatever lay there.
        }
        return buffer.array();
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw MapException.io("close", file, e);
        }
    }
}
