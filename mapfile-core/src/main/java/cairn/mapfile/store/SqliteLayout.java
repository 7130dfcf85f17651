package cairn.mapfile.store;

import cairn.mapfile.fault.MapException;
import com.google.common.util.concurrent.Uninterruptibles;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** What makes a SQLite file a Cairn map: creating its tables, recognising one, and explaining its errors. */
final class SqliteLayout {
    private static final int APPLICATION_ID = 0x4361726e; // "Carn"
    private static final int VERSION = 1;
    private static final int ATTEMPTS_TO_CREATE = 100;

    // Grids of 2 kB waste a twentieth of a 32 KiB page, and a fifth of an 8 KiB one.
    private static final String PREPARE = "PRAGMA page_size = 32768; PRAGMA journal_mode = WAL";
    private static final String CREATE = """
            BEGIN IMMEDIATE;
            CREATE TABLE IF NOT EXISTS records (name TEXT NOT NULL UNIQUE, data BLOB NOT NULL);
            CREATE TABLE IF NOT EXISTS head AS SELECT 0 AS commits;
            PRAGMA application_id = %s;
            PRAGMA user_version = %s;
            COMMIT;
            PRAGMA wal_checkpoint""";

    private SqliteLayout() {}

    /** Asks SQLite, since closing a handle of our own on the file would drop the locks that this process holds on it. */
    static boolean isMarked(Path file) {
        try (SqliteConnection connection = new SqliteConnection(file, SqliteConnection.Access.UNLOCKED)) {
            return connection.number("PRAGMA application_id") == APPLICATION_ID;
        } catch (SQLException e) {
            return false;
        }
    }

    /** Refuses any other file, having written nothing to it. */
    static void require(SqliteConnection connection, Path file, boolean mayCreate) throws SQLException {
        if (connection.number("PRAGMA application_id") != APPLICATION_ID) {
            // A single statement sees one consistent state, even while another process is creating the tables.
            if (connection.number("SELECT count(*) FROM sqlite_schema, pragma_application_id WHERE application_id != "
                            + APPLICATION_ID)
                    > 0) {
                throw new MapException(file + " is not a Cairn map: it is another program's database");
            }
            if (!mayCreate) {
                throw new MapException(file + " is not a Cairn map: it is empty");
            }
            create(connection);
        }
        long version = connection.number("PRAGMA user_version");
        if (version != VERSION) {
            throw new MapException(
                    file + " is a map of format " + version + ", not " + VERSION + ": it needs a newer Cairn");
        }
    }

    private static void create(SqliteConnection connection) throws SQLException {
        for (int attempt = 1; ; attempt++) {
            try {
                connection.run(PREPARE);
                break;
            } catch (SQLException e) {
                // Changing the journal mode ignores the busy timeout, so two processes creating the file can collide.
                if (!isBusy(e) || attempt == ATTEMPTS_TO_CREATE) {
                    throw e;
                }
                Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(attempt));
            }
        }
        connection.run(CREATE.formatted(APPLICATION_ID, VERSION));
    }

    static MapException explain(Path file, SQLException cause) {
        String problem = switch (code(cause)) {
            case SQLITE_NOTADB ->
                file.toString().endsWith(".cairn")
                        ? " is not a Cairn map, or its start is damaged, and then a repair can read the rest"
                        : " is not a Cairn map";
            case SQLITE_CORRUPT -> " is damaged; a repair saves what can be read";
            case SQLITE_FULL -> " cannot grow: the disk is full";
            case SQLITE_BUSY, SQLITE_LOCKED -> " is in use by another program";
            case SQLITE_READONLY -> " is read-only";
            case SQLITE_CANTOPEN -> " cannot be opened: check that it and its folder may be read and written";
            default ->
                cause instanceof SQLiteException detailed
                                && detailed.getResultCode() == SQLiteErrorCode.SQLITE_IOERR_SHMSIZE
                        ? " needs a little room beside it: the disk is full"
                        : " cannot be used: " + cause.getMessage();
        };
        return new MapException(file + problem, cause);
    }

    static boolean isBusy(SQLException e) {
        return code(e) == SQLiteErrorCode.SQLITE_BUSY;
    }

    static boolean isDamage(SQLException e) {
        return code(e) == SQLiteErrorCode.SQLITE_CORRUPT;
    }

    private static SQLiteErrorCode code(SQLException e) {
        return SQLiteErrorCode.getErrorCode(e.getErrorCode() & 0xff);
    }
}
