package cairn.mapfile.store;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.sqlite.JDBC;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteOpenMode;

/** One connection to a map file, with its prepared statements. For one thread at a time. */
final class SqliteConnection implements AutoCloseable {
    /** What a connection may do to the file. */
    enum Access {
        /** Reads the database file as immutable: it takes no lock, and neither reads nor creates a write-ahead log. */
        UNLOCKED,
        READ,
        WRITE,
        CREATE
    }

    private static final int WAIT_FOR_OTHER_WRITER_MILLIS = 60_000;

    private final SQLiteConnection connection;
    private final Map<String, PreparedStatement> statements = new HashMap<>();
    private final BooleanSupplier outdated;

    SqliteConnection(Path file, Access access) throws SQLException {
        outdated = access == Access.UNLOCKED ? watch(new DatabaseFile(file)) : () -> false;
        SQLiteConfig config = new SQLiteConfig();
        config.setReadOnly(access == Access.UNLOCKED);
        if (access != Access.CREATE) {
            config.resetOpenMode(SQLiteOpenMode.CREATE);
        }
        config.setOpenMode(SQLiteOpenMode.NOMUTEX);
        config.setBusyTimeout(WAIT_FOR_OTHER_WRITER_MILLIS);
        config.setGetGeneratedKeys(false);
        String address = JDBC.PREFIX + file.toUri() + (access == Access.UNLOCKED ? "?immutable=1" : "");
        connection = JDBC.createConnection(address, config.toProperties());
        // Transactions are begun and ended in SQL. This stops the driver from probing for one after each statement.
        connection.getConnectionConfig().setAutoCommit(false);
        if (access == Access.READ) {
            // Not SQLite's read-only mode, in which closing would leave the -wal and -shm files behind.
            run("PRAGMA query_only = ON");
        }
    }

    private static BooleanSupplier watch(DatabaseFile file) {
        Optional<FileTime> written = file.lastWritten();
        Optional<Object> identity = file.identity();
        // If the path now names another file, the one that is open has not changed.
        return () -> (!file.isWhole() || !file.lastWritten().equals(written))
                && file.identity().equals(identity);
    }

    /** Whether another process has written the file since an {@code UNLOCKED} connection opened it, which makes its cache stale. */
    boolean isOutdated() {
        return outdated.getAsBoolean();
    }

    PreparedStatement prepare(String sql) throws SQLException {
        PreparedStatement statement = statements.get(sql);
        if (statement == null) {
            statement = connection.prepareStatement(sql);
            statements.put(sql, statement);
        }
        return statement;
    }

    /** Runs statements whose results do not matter. */
    void run(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            // Unlike execute, this runs every statement in the text.
            statement.executeUpdate(sql);
        }
    }

    long number(String sql) throws SQLException {
        try (ResultSet row = prepare(sql).executeQuery()) {
            return row.next() ? row.getLong(1) : 0;
        }
    }

    /** The first row's first column. */
    Optional<byte[]> blob(String sql, String parameter) throws SQLException {
        PreparedStatement statement = prepare(sql);
        statement.setString(1, parameter);
        try (ResultSet row = statement.executeQuery()) {
            return row.next() ? Optional.of(requireNonNullElse(row.getBytes(1), new byte[0])) : Optional.empty();
        }
    }

    /** Begins a write, unless another connection is writing. */
    boolean beginUnlessBusy() throws SQLException {
        connection.setBusyTimeout(0);
        try {
            run("PRAGMA synchronous = NORMAL; BEGIN IMMEDIATE");
            return true;
        } catch (SQLException e) {
            if (SqliteLayout.isBusy(e)) {
                return false;
            }
            throw e;
        } finally {
            connection.setBusyTimeout(WAIT_FOR_OTHER_WRITER_MILLIS);
        }
    }

    List<String> strings(String sql, String... parameters) throws SQLException {
        PreparedStatement statement = prepare(sql);
        for (int i = 0; i < parameters.length; i++) {
            statement.setString(i + 1, parameters[i]);
        }
        List<String> found = new ArrayList<>();
        try (ResultSet rows = statement.executeQuery()) {
            while (rows.next()) {
                found.add(rows.getString(1));
            }
        }
        return found;
    }

    /** Rolls back whatever is unfinished. */
    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
