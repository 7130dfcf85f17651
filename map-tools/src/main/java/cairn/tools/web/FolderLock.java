package cairn.tools.web;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import cairn.mapfile.Progress;
import cairn.mapfile.fault.MapException;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;

/**
 * Keeps a second run out of a site's folder, or the first could put back tiles that the second has hidden. The lock file
 * also tells whether the last run finished: it is empty while one is painting.
 */
final class FolderLock implements AutoCloseable {
    static final String FILE = ".cairn-lock";

    private static final Duration RETRY = Duration.ofMillis(100);

    private final Path file;
    private final FileChannel channel;

    private FolderLock(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    /** Waits for its turn, or until the job is cancelled. Creates the folder if need be. */
    static FolderLock acquire(SiteFolder folder, Progress progress) {
        Path file = folder.resolve(FILE);
        FolderLock lock;
        try {
            if (!Files.isDirectory(folder.resolve(""))) {
                Files.createDirectories(folder.resolve(""));
            }
            lock = new FolderLock(file, FileChannel.open(file, CREATE, READ, WRITE, LinkOption.NOFOLLOW_LINKS));
        } catch (IOException e) {
            throw MapException.io("write", folder.resolve(""), e);
        }
        try {
            while (!lock.tryLock()) {
                progress.advance(0);
                Uninterruptibles.sleepUninterruptibly(RETRY);
            }
            return lock;
        } catch (RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    private boolean tryLock() {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            return false;
        } catch (IOException e) {
            throw MapException.io("lock", file, e);
        }
    }

    /** Whether the last run finished in this state, at or after that time in milliseconds. */
    boolean finishedAs(String state, long since) {
        try {
            ByteBuffer content = ByteBuffer.allocate(state.length() + 1);
            channel.read(content, 0);
            return content.flip().equals(US_ASCII.encode(state))
                    && file.toFile().lastModified() >= since;
        } catch (IOException e) {
            throw MapException.io("read", file, e);
        }
    }

    void markUnfinished() {
        markFinished("");
    }

    void markFinished(String state) {
        try {
            channel.truncate(0).write(US_ASCII.encode(state), 0);
        } catch (IOException e) {
            throw MapException.io("write", file, e);
        }
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw MapException.io("write", file, e);
        }
    }
}
