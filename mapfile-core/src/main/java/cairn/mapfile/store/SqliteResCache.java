package cairn.mapfile.store;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.store.SqliteConnection.Access;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.errorprone.annotations.concurrent.GuardedBy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A store in one SQLite file, which several processes may share.
 *
 * <p>The file is in write-ahead mode and each busy thread has a connection of its own, so reads run beside a write.
 */
public final class SqliteResCache implements ResCache {
    private static final String HEAD = "SELECT commits FROM head";
    private static final String WRITER_SETTINGS =
            "PRAGMA wal_autocheckpoint = 400; PRAGMA journal_size_limit = 16777216; PRAGMA fullfsync = ON";

    private final Path file;
    private final boolean readOnly;
    private final SqliteConnectionPool pool;
    private final Object writing = new Object();

    @GuardedBy("writing")
    private @Nullable SqliteConnection writer;

    @GuardedBy("writing")
    private boolean inTransaction;

    @GuardedBy("writing")
    private boolean hasWritten;

    private SqliteResCache(Path file, Access access) {
        this.file = file;
        readOnly = access == Access.READ;
        if (Files.isDirectory(file)) {
            throw new MapException(file + " is not a Cairn map: it is a folder");
        }
        if (access != Access.CREATE && Files.notExists(file)) {
            throw new MapException("there is no map at " + file);
        }
        if ((access == Access.WRITE || access == Access.CREATE) && isWriteProtected(file)) {
            throw new MapException(file + " is read-only, or its folder is");
        }
        pool = new SqliteConnectionPool(file, access);
    }

    public static SqliteResCache open(Path file) {
        return new SqliteResCache(file, Access.WRITE);
    }

    /** Every write fails. */
    public static SqliteResCache openReadOnly(Path file) {
        return new SqliteResCache(file, Access.READ);
    }

    /** Whether the file is there, and this process may not write it or make its log beside it. */
    public static boolean isWriteProtected(Path file) {
        return new DatabaseFile(file).isWriteProtected();
    }

    /** False for a folder, a missing file and another program's database. */
    public static boolean isStore(Path file) {
        return Files.isRegularFile(file) && SqliteLayout.isMarked(file);
    }

    /** Creates the file and its folders if need be. */
    public static SqliteResCache openOrCreate(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        try {
            if (folder != null && !Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
        } catch (IOException e) {
            throw MapException.io("make the folder of", file, e);
        }
        return new SqliteResCache(file, Access.CREATE);
    }

    /**
     * Runs work on a file that nothing else has open, keeping others out, then gives its free space back to the system.
     * The work may use the store from one thread only.
     *
     * @param notShrunk is told why, if the work stands but the file keeps its size: shrinking needs room for a copy
     */
    public static <T> T vacuumAfter(Path file, Function<ResCache, T> work, Consumer<String> notShrunk) {
        try (SqliteResCache store = open(file)) {
            SqliteConnection only = store.lockOthersOut();
            T result = work.apply(store);
            try {
                only.run("VACUUM");
            } catch (SQLException e) {
                notShrunk.accept(SqliteLayout.explain(file, e).getMessage());
            }
            return result;
        } catch (SQLException e) {
            throw SqliteLayout.explain(file, e);
        }
    }

    @Override
    public void ifUnused(Consumer<ResCache> work) {
        try (SqliteResCache store = open(file)) {
            store.lockOthersOut();
            work.accept(store);
        } catch (SQLException e) {
            if (!SqliteLayout.isBusy(e)) {
                throw SqliteLayout.explain(file, e);
            }
        }
    }

    /** Fails as busy if the file is open elsewhere. Reads and writes then share the one connection that holds the lock. */
    @CanIgnoreReturnValue
    private SqliteConnection lockOthersOut() throws SQLException {
        synchronized (writing) {
            writer = pool.onlyReader();
            writer.run("PRAGMA busy_timeout = 0; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT");
            return writer;
        }
    }

    @Override
    public Optional<byte[]> read(String name) {
        return pool.reading(connection -> {
            try {
                return connection.blob("SELECT data FROM records WHERE name = ?", name);
            } catch (SQLException e) {
                if (SqliteLayout.isDamage(e)) {
                    throw new DamagedRecordException(name, "lies in a ruined part of " + file);
                }
                throw e;
            }
        });
    }

    @Override
    public List<String> list(String prefix) {
        String end = prefix + Character.toString(Character.MAX_CODE_POINT);
        return pool.reading(connection ->
                connection.strings("SELECT name FROM records WHERE name >= ? AND name < ? ORDER BY name", prefix, end));
    }

    @Override
    public long head() {
        return pool.reading(connection -> connection.number(HEAD));
    }

    @Override
    public boolean isReadOnly() {
        return readOnly;
    }

    @Override
    public List<String> audit() {
        return pool
                .reading(connection -> connection.strings("SELECT * FROM pragma_quick_check WHERE quick_check != 'ok'"))
                .stream()
                .flatMap(String::lines)
                .filter(finding -> !finding.startsWith("***"))
                .toList();
    }

    @Override
    public Optional<String> hazard() {
        return pool.hazard();
    }

    @Override
    public boolean commit(long expectedHead, Batch batch) {
        return transact(batch.isSynced(), connection -> {
            if (connection.number(HEAD) != expectedHead) {
                return false;
            }
            apply(connection, batch);
            connection.prepare("UPDATE head SET commits = commits + 1").executeUpdate();
            return true;
        });
    }

    /** Raises the head to at least this count. A copy of a map starts so, since records are numbered by the head. */
    public void advanceHead(long commits) {
        transact(false, connection -> {
            PreparedStatement advance = connection.prepare("UPDATE head SET commits = max(commits, ?)");
            advance.setLong(1, commits);
            return advance.executeUpdate();
        });
    }

    @Override
    public void stage(Batch batch) {
        transact(batch.isSynced(), connection -> {
            apply(connection, batch);
            return true;
        });
    }

    /** Writes through a reader's connection, since a writer of this process may be holding the other. */
    @Override
    public boolean tryStage(Batch batch) {
        pool.requireInPlace();
        return pool.reading(connection -> {
            if (!connection.beginUnlessBusy()) {
                return false;
            }
            apply(connection, batch);
            connection.run("COMMIT");
            return true;
        });
    }

    @Override
    public <T> T reserved(Supplier<T> work) {
        // The work's own write commits this transaction, and may ask for it to be synced.
        return transact(true, connection -> work.get());
    }

    private static void apply(SqliteConnection connection, Batch batch) throws SQLException {
        PreparedStatement put = connection.prepare(
                "INSERT INTO records VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET data = excluded.data");
        for (Map.Entry<String, byte[]> record : batch.puts().entrySet()) {
            put.setString(1, record.getKey());
            put.setBytes(2, record.getValue());
            put.executeUpdate();
        }
        for (String name : batch.deletes()) {
            PreparedStatement delete = connection.prepare("DELETE FROM records WHERE name = ?");
            delete.setString(1, name);
            delete.executeUpdate();
        }
    }

    @CanIgnoreReturnValue
    private <T> T transact(boolean synced, SqliteConnectionPool.Work<T> work) {
        synchronized (writing) {
            try {
                pool.requireInPlace();
                if (writer == null) {
                    writer = pool.connect();
                    writer.run(WRITER_SETTINGS);
                }
                SqliteConnection connection = writer;
                if (!inTransaction) {
                    inTransaction = true;
                    connection.run(
                            synced
                                    ? "PRAGMA synchronous = FULL; BEGIN IMMEDIATE"
                                    : "PRAGMA synchronous = NORMAL; BEGIN IMMEDIATE");
                }
                T result = work.run(connection);
                if (inTransaction) {
                    connection.run("COMMIT");
                    hasWritten = true;
                    inTransaction = false;
                }
                return result;
            } catch (SQLException e) {
                throw SqliteLayout.explain(file, e);
            } finally {
                if (inTransaction) {
                    dropWriter();
                }
            }
        }
    }

    /** Closing rolls back, and discards prepared statements that an error has left unusable. */
    @GuardedBy("writing")
    private void dropWriter() {
        SqliteConnection connection = writer;
        writer = null;
        inTransaction = false;
        pool.disconnect(connection);
    }

    @Override
    public void close() {
        synchronized (writing) {
            try (pool) {
                Optional<String> moved = hasWritten ? hazard() : Optional.empty();
                if (moved.isPresent()) {
                    hasWritten = false;
                    throw new MapException(moved.get() + ", and may lack its newest changes; " + rescue());
                }
            } finally {
                dropWriter();
            }
        }
    }

    /** Saves a full copy. The -wal file under the old name is not checkpointed, as the moved file may have its own by now. */
    private String rescue() {
        try {
            Path copy = Files.createTempFile(file.toAbsolutePath().resolveSibling(""), "rescued-", ".cairn");
            pool.copyTo(copy);
            return "a whole copy is at " + copy;
        } catch (IOException | SQLException | MapException e) {
            return "they are in its -wal file, and no copy could be made";
        }
    }
}
