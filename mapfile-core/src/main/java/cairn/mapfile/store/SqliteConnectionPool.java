package cairn.mapfile.store;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.store.SqliteConnection.Access;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.nio.file.Path;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.jspecify.annotations.Nullable;

/** The connections to one map file. Each busy reader borrows its own, and all lead to the file that was first opened. */
final class SqliteConnectionPool implements AutoCloseable {
    interface Work<T> {
        T run(SqliteConnection connection) throws SQLException;
    }

    private final Path file;
    private final Access access;
    private final DatabaseFile databaseFile;
    private final Deque<SqliteConnection> idleReaders = new ConcurrentLinkedDeque<>();
    private volatile boolean closed;

    /** Of the file, once it is open. */
    private volatile Optional<Object> identity = Optional.empty();

    /** Refuses a file that is no map. */
    SqliteConnectionPool(Path file, Access access) {
        this.file = file;
        this.access = access;
        databaseFile = new DatabaseFile(file);
        reading(connection -> {
            SqliteLayout.require(connection, file, access == Access.CREATE);
            return true;
        });
        identity = databaseFile.identity();
    }

    /** See {@link ResCache#hazard}. */
    Optional<String> hazard() {
        return identity.isEmpty() || identity.equals(databaseFile.identity())
                ? Optional.empty()
                : Optional.of(file + " has been moved or deleted while open");
    }

    /** A moved file would get a second -wal file under its new name, and writing through both would corrupt it. */
    void requireInPlace() {
        hazard().ifPresent(moved -> {
            throw new MapException(moved);
        });
    }

    /** Fills an empty file, through a connection that is open already. */
    void copyTo(Path copy) throws SQLException {
        reading(connection -> {
            PreparedStatement vacuum = connection.prepare("VACUUM INTO ?");
            vacuum.setString(1, copy.toString());
            return vacuum.execute();
        });
        try (SqliteConnection connection = new SqliteConnection(copy, Access.WRITE)) {
            connection.run("PRAGMA journal_mode = WAL");
        }
    }

    /** The one pooled connection, which every read uses as long as only one thread reads. */
    SqliteConnection onlyReader() {
        return idleReaders.getFirst();
    }

    @CanIgnoreReturnValue
    <T> T reading(Work<T> work) {
        SqliteConnection connection = idleReaders.pollFirst();
        try {
            for (; connection != null && connection.isOutdated(); connection = idleReaders.pollFirst()) {
                connection.close();
            }
            connection = connection != null ? connection : connect();
            T result = work.run(connection);
            idleReaders.addFirst(connection);
            connection = null;
            return result;
        } catch (SQLException e) {
            throw SqliteLayout.explain(file, e);
        } finally {
            disconnect(connection);
            if (closed) {
                dropReaders();
            }
        }
    }

    /** A connection that is the caller's to {@link #disconnect}. */
    SqliteConnection connect() throws SQLException {
        if (closed) {
            throw new MapException(file + " has been closed");
        }
        requireInPlace();
        // A -wal file created here would be read-only like the map, or belong to this user, and block the owner's
        // writes.
        boolean withoutLog = access == Access.READ && databaseFile.isWriteProtected() && databaseFile.isWhole();
        return new SqliteConnection(file, withoutLog ? Access.UNLOCKED : access);
    }

    private void dropReaders() {
        for (SqliteConnection connection = idleReaders.poll(); connection != null; connection = idleReaders.poll()) {
            disconnect(connection);
        }
    }

    void disconnect(@Nullable SqliteConnection connection) {
        try {
            if (connection != null) {
                connection.close();
            }
        } catch (SQLException e) {
            throw SqliteLayout.explain(file, e);
        }
    }

    @Override
    public void close() {
        closed = true;
        dropReaders();
    }
}
