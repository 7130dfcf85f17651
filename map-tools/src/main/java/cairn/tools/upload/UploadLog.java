package cairn.tools.upload;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import cairn.mapfile.fault.MapException;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * What one server has been sent, in a file of pairs of numbers: what, and in which version. The last pair for a thing
 * counts. Losing the file only means sending everything again.
 */
final class UploadLog {
    private static final int ENTRY_BYTES = 2 * Long.BYTES;

    /** The kinds of thing. Their names go into the stored keys. */
    enum Kind {
        PLACEMENT,
        PICTURE,
        MARKER
    }

    private final Path file;
    private final Map<Long, Long> versions = new HashMap<>();

    UploadLog(Path file) {
        this.file = file;
        try {
            MoreFiles.createParentDirectories(file);
            ByteBuffer entries = ByteBuffer.wrap(Files.exists(file) ? Files.readAllBytes(file) : new byte[0]);
            while (entries.remaining() >= ENTRY_BYTES) {
                versions.put(entries.getLong(), entries.getLong());
            }
        } catch (IOException e) {
            throw MapException.io("read", file, e);
        }
    }

    boolean has(Kind kind, long id, long version) {
        return Long.valueOf(version).equals(versions.get(key(kind, id)));
    }

    void add(Kind kind, long id, long version) {
        if (has(kind, id, version)) {
            return;
        }
        try (FileChannel channel = FileChannel.open(file, CREATE, WRITE)) {
            ByteBuffer entry =
                    ByteBuffer.allocate(ENTRY_BYTES).putLong(key(kind, id)).putLong(version);
            // Over any part of an entry that a crash left.
            channel.write(entry.flip(), channel.size() - channel.size() % ENTRY_BYTES);
        } catch (IOException e) {
            throw MapException.io("write", file, e);
        }
        versions.put(key(kind, id), version);
    }

    private static long key(Kind kind, long id) {
        return Hashing.murmur3_128().hashUnencodedChars(kind.name() + id).asLong();
    }
}
