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
        T run(SqliteConnection link) throws SQLException;
    }

    private final Path file;
    private final Access access;
    private final DatabaseFile onDisk;
    private final Deque<SqliteConnection> idleReaders = new ConcurrentLinkedDeque<>();
    private volatile boolean closed;

    /** Of the file, once it is open. */
    private volatile Optional<Object> identity = Optional.empty();

    /** Refuses a file that is no map. */
    SqliteConnectionPool(Path file, Access access) {
        this.file = file;
        this.access = access;
        onDisk = new DatabaseFile(file);
        reading(link -> {
            SqliteLayout.require(link, file, access == Access.CREATE);
            return true;
        });
        identity = onDisk.identity();
    }

    /** See {@link ResCache#hazard}. */
    Optional<String> hazard() {
        return identity.isEmpty() || identity.equals(onDisk.identity())
                ? Optional.empty()
                : Optional.of(file + " has been moved or deleted while open");
    }

    /** Under its new name the file would get a second log, and writing through both would ruin it. */
    void requireInPlace() {
        hazard().ifPresent(moved -> {
            throw new MapException(moved);
        });
    }

    /** Fills an empty file, through a connection that is open already. */
    void copyTo(Path copy) throws SQLException {
        reading(link -> {
            PreparedStatement vacuum = link.prepare("VACUUM INTO ?");
            vacuum.setString(1, copy.toString());
            return vacuum.execute();
        });
        try (SqliteConnection link = new SqliteConnection(copy, Access.WRITE)) {
            link.run("PRAGMA journal_mode = WAL");
        }
    }

    /** The connection that a lone reader will be lent. */
    SqliteConnection onlyReader() {
        return idleReaders.getFirst();
    }

    @CanIgnoreReturnValue
    <T> T reading(Work<T> work) {
        SqliteConnection link = idleReaders.pollFirst();
        try {
            for (; link != null && link.isOutdated(); link = idleReaders.pollFirst()) {
                link.close();
            }
            link = link != null ? link : connect();
            T result = work.run(link);
            idleReaders.addFirst(link);
            link = null;
            return result;
        } catch (SQLException e) {
            throw SqliteLayout.explain(file, e);
        } finally {
            disconnect(link);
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
        // A log that we made would be as protected as the file, or ours, and would lock its owner out after us.
        boolean withoutLog = access == Access.READ && onDisk.isWriteProtected() && onDisk.isWhole();
        return new SqliteConnection(file, withoutLog ? Access.GLANCE : access);
    }

    private void dropReaders() {
        for (SqliteConnection link = idleReaders.poll(); link != null; link = idleReaders.poll()) {
            disconnect(link);
        }
    }

    void disconnect(@Nullable SqliteConnection link) {
        try {
            if (link != null) {
                link.close();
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
