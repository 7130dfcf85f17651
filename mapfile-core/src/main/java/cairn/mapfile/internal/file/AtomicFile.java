package cairn.mapfile.internal.file;

import static java.util.Objects.requireNonNullElse;

import cairn.mapfile.fault.MapException;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A file that is written beside its target, and takes the target's place only once it is whole and on the disk. Every
 * file that Cairn publishes goes through this class.
 */
public final class AtomicFile implements AutoCloseable {
    private final Path target;
    private final Path aside;
    private final FileChannel channel;
    private final OutputStream stream;

    private AtomicFile(Path target, boolean ownerOnly) throws IOException {
        this.target = target;
        String prefix = Leftovers.prefixBeside(target);
        // A temporary file is created with mode 600, so there is no instant at which others could open it.
        aside = ownerOnly
                ? Files.createTempFile(folderOf(target), prefix, "")
                : Files.createFile(target.resolveSibling(
                        prefix + ThreadLocalRandom.current().nextLong(Long.MAX_VALUE)));
        channel = FileChannel.open(aside, StandardOpenOption.WRITE);
        stream = Channels.newOutputStream(channel);
        if (!ownerOnly) {
            inheritPermissions();
        }
    }

    /** The new file has the permissions of the one that it replaces. */
    public static AtomicFile replacing(Path target) {
        return open(target, false);
    }

    /** The new file can be read only by its owner. */
    static AtomicFile replacingPrivately(Path target) {
        return open(target, true);
    }

    private static AtomicFile open(Path target, boolean ownerOnly) {
        // A rename would replace a device or a pipe rather than write to it.
        if (Files.exists(target) && !Files.isRegularFile(target)) {
            throw new MapException(
                    "cannot write " + target + ": it is " + (Files.isDirectory(target) ? "a folder" : "not a file"));
        }
        try {
            return new AtomicFile(Files.exists(target) ? target.toRealPath() : target, ownerOnly);
        } catch (IOException e) {
            throw MapException.io("write", target, e);
        }
    }

    /**
     * Gives a finished, synced file a name that nothing has yet. Returns false if the name is taken. The file may keep
     * its old name too.
     */
    public static boolean publishAsNew(Path finished, Path target) {
        try {
            try {
                Files.createLink(target, finished); // Unlike a rename, this can never replace a file.
            } catch (IOException | UnsupportedOperationException takenOrNoLinksHere) {
                Files.move(finished, target);
            }
        } catch (FileAlreadyExistsException taken) {
            return false;
        } catch (IOException e) {
            throw MapException.io("write", target, e);
        }
        syncFolderOf(target);
        return true;
    }

    /** Done before anything is written, so that a private file's successor is never open to others. */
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
            syncFolderOf(target);
            return size;
        } catch (IOException e) {
            throw renameFailure(target, e);
        }
    }

    /** Windows denies access to a file that another program has open, though its permissions allow writing. */
    static MapException renameFailure(Path target, IOException cause) {
        return cause instanceof AccessDeniedException && Files.isWritable(target) && Files.isWritable(folderOf(target))
                ? new MapException("cannot write " + target + ": it is in use by another program", cause)
                : MapException.io("write", target, cause);
    }

    /** A new name survives a power cut only once its folder is synced. */
    private static void syncFolderOf(Path file) {
        try (FileChannel folder = FileChannel.open(folderOf(file))) {
            folder.force(true);
        } catch (IOException unsupported) {
            // Windows cannot sync a folder.
        }
    }

    static Path folderOf(Path file) {
        return requireNonNullElse(file.toAbsolutePath().getParent(), file);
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
