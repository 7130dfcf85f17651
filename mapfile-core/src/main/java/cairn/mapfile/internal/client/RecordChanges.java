package cairn.mapfile.internal.client;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Set;

/** Tells which records of a client's store have been written since this was opened. For one thread. */
public interface RecordChanges extends AutoCloseable {
    static RecordChanges of(Path store) {
        return Files.isDirectory(store) ? new CacheChanges(store) : new SqliteChanges(store);
    }

    /** Waits that long, and returns the names written since the last call. It may also name some that were not. */
    Set<String> await(Duration wait) throws InterruptedException;

    @Override
    default void close() {}
}
