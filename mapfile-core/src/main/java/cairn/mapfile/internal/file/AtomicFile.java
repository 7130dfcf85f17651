package cairn.mapfile.internal.file;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.store.SqliteResCache;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ThreadLocalRandom;

/** A file that is written beside its target, and takes the target's place only once it is whole and on the disk. */
public final class AtomicFile implements AutoCloseable {
    private final Path target;
    private final Path aside;
    private final FileChannel channel;
    private final OutputStream stream;

    private AtomicFile(Path target, Path aside) throws IOException {
        this.target = target;
        this.aside = aside;
        channel = FileChannel.open(aside, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        stream = Channels.newOutputStream(channel);
    }

    public static AtomicFile replacing(Path target) {
        // A rename would replace a device or a pipe rather than write to it.
        if (Files.exists(target) && !Files.isRegularFile(target)) {
            throw new MapException(
                    "cannot write " + target + ": it is " + (Files.isDirectory(target) ? "a folder" : "not a file"));
        }
        if (SqliteResCache.isStore(target)) {
            throw new MapException("will not overwrite " + target + ", which is a Cairn map");
        }
        try {
            Path real = Files.exists(target) ? target.toRealPath() : target;
            String name =
                    Leftovers.prefixBeside(real) + ThreadLocalRandom.current().nextLong(Long.MAX_VALUE);
            AtomicFile file = new AtomicFile(real, real.resolveSibling(name));
            file.inheritPermissions();
            return file;
        } catch (IOException e) {
            throw MapException.io("write", target, e);
        }
    }

    /** Before anything is written, so that a private file's successor is never open to others. */
    private void inheritPermissions() {
        try {
            Files.setPosixFilePermissions(aside, Files.getPosixFilePermissions(target));
        } catch (IOException | UnsupportedOperationException e) {
            // There is no earlier file, or the file system has no such permissions.
        }
    }

    /** Unbuffered. Leave it open: {@link #commit} has to sync it. */
    public OutputStream stream() {
        return stream;
    }

    public void write(byte[] bytes) {
        try {
            stream.write(bytes);
        } catch (IOException e) {
            throw MapException.io("write", target, e);
        }
    }

    /** Returns the size. */
    @CanIgnoreReturnValue
    public long commit() {
        try {
            long size = channel.size();
            channel.force(true);
            channel.close();
            Files.move(aside, target, StandardCopyOption.ATOMIC_MOVE);
            return size;
        } catch (IOException e) {
            throw MapException.io("write", target, e);
        }
    }

    /** Deletes what was written, unless it was committed. */
    @Override
    public void close() {
        try {
            channel.close();
            Files.deleteIfExists(aside);
        } catch (IOException e) {
            throw MapException.io("remove", aside, e);
        }
    }
}
