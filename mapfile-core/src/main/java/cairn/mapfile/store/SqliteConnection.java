package cairn.mapfile.store;

import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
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
import org.sqlite.core.CoreStatement;

/** One connection to a map file, with its prepared statements. For one thread at a time. */
final class SqliteConnection implements AutoCloseable {
    /** What a connection may do to the file. */
    enum Access {
        /** Reads the file alone, with no lock and no log. */
        GLANCE,
        READ,
        WRITE,
        CREATE
    }

    private static final int WAIT_FOR_OTHER_WRITER_MILLIS = 60_000;

    private final SQLiteConnection connection;
    private final Map<String, PreparedStatement> statements = new HashMap<>();
    private final BooleanSupplier outdated;

    SqliteConnection(Path file, Access access) throws SQLException {
        outdated = access == Access.GLANCE ? watch(new DatabaseFile(file)) : () -> false;
        SQLiteConfig config = new SQLiteConfig();
        config.setReadOnly(access == Access.GLANCE);
        if (access != Access.CREATE) {
            config.resetOpenMode(SQLiteOpenMode.CREATE);
        }
        config.setOpenMode(SQLiteOpenMode.NOMUTEX);
        config.setBusyTimeout(WAIT_FOR_OTHER_WRITER_MILLIS);
        config.setGetGeneratedKeys(false);
        String address = JDBC.PREFIX + file.toUri() + (access == Access.GLANCE ? "?immutable=1" : "");
        connection = JDBC.createConnection(address, config.toProperties());
        // Transactions are begun by hand. Told so, the driver stops probing for one after each statement.
        connection.getConnectionConfig().setAutoCommit(false);
        if (access == Access.READ) {
            // Opened read-only, it could not remove the log files that it makes.
            run("PRAGMA query_only = ON");
        }
    }

    private static BooleanSupplier watch(DatabaseFile file) {
        Optional<FileTime> written = file.lastWritten();
        Optional<Object> identity = file.identity();
        // If the name has gone to another file, the one being read is as it was.
        return () -> (!file.isWhole() || !file.lastWritten().equals(written))
                && file.identity().equals(identity);
    }

    /** With no lock, a glance has to look out for writers itself: what it has cached may no longer fit the file. */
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
        connection.getDatabase()._exec(sql);
    }

    long number(String sql) throws SQLException {
        try (ResultSet row = prepare(sql).executeQuery()) {
            return row.next() ? row.getLong(1) : 0;
        }
    }

    /** The first row's first column. It goes beneath JDBC, which would set up a result set for each record. */
    Optional<byte[]> blob(String sql, String parameter) throws SQLException {
        CoreStatement statement = (CoreStatement) prepare(sql);
        if (!connection.getDatabase().execute(statement, new Object[] {parameter})) {
            return Optional.empty();
        }
        return statement.pointer.safeRun((database, pointer) -> {
            byte[] bytes = database.column_blob(pointer, 0);
            database.reset(pointer);
            return Optional.of(bytes == null ? new byte[0] : bytes);
        });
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
