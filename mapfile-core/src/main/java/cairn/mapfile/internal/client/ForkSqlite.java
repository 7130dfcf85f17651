package cairn.mapfile.internal.client;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.file.Leftovers;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;

/**
 * The SQLite store of Brodgar, ArdClient or Hamster: tables of names and payloads.
 *
 * <p>Even a read-only connection to a file in WAL mode leaves companion files beside it, or writes to them, so the file
 * is opened in the one way that does neither for the state it is in. No transaction outlasts a statement, which keeps a
 * running client from being locked out.
 */
public final class ForkSqlite implements ClientStore {
    private static final int JOURNAL_MODE_OFFSET = 18;
    private static final int WAL_MODE = 2;
    private static final int BUSY_MILLIS = 5_000;
    private static final String TABLES = """
            SELECT name FROM sqlite_master AS t
            WHERE type = 'table' AND (name IN ('entries', 'database', 'resource') OR name LIKE 'map-%')
            AND (SELECT count(*) FROM pragma_table_info(t.name) WHERE name IN ('name', 'data')) = 2
            ORDER BY name LIKE 'map-%' DESC""";

    private final Connection connection;
    private final @Nullable Path scratch;
    private final Map<String, PreparedStatement> lookupByTable = new LinkedHashMap<>();

    private ForkSqlite(Connection connection, @Nullable Path scratch) {
        this.connection = connection;
        this.scratch = scratch;
    }

    public static boolean isOne(Path file) {
        return FileKind.of(file) == FileKind.SQLITE;
    }

    private static boolean isInWalMode(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] head = in.readNBytes(JOURNAL_MODE_OFFSET + 1);
            return head.length > JOURNAL_MODE_OFFSET && head[JOURNAL_MODE_OFFSET] == WAL_MODE;
        }
    }

    public static ForkSqlite open(Path file) {
        if (!isOne(file)) {
            throw new MapException(file + " is not an SQLite file");
        }
        try {
            return connect(file.toRealPath()).prepare(file);
        } catch (IOException e) {
            throw MapException.io("read", file, e);
        } catch (SQLException e) {
            throw unreadable(file, e);
        }
    }

    private static ForkSqlite connect(Path file) throws IOException, SQLException {
        if (!Files.exists(beside(file, "-wal"))) {
            // A client that has a WAL file open always has its log, so this one is at rest.
            return new ForkSqlite(connect(file, isInWalMode(file) ? "&immutable=1" : ""), null);
        }
        if (Files.exists(beside(file, "-shm"))) {
            return new ForkSqlite(connect(file, "&readonly_shm=1"), null);
        }
        // The log was copied without its index, which SQLite rebuilds beside it.
        Path scratch = Files.createTempDirectory("cairn-");
        try {
            Path copy = Files.copy(file, scratch.resolve("copy"));
            Files.copy(beside(file, "-wal"), beside(copy, "-wal"));
            return new ForkSqlite(connect(copy, ""), scratch);
        } catch (IOException | SQLException e) {
            Leftovers.delete(scratch);
            throw e;
        }
    }

    private static Connection connect(Path file, String parameters) throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.setReadOnly(true);
        config.setBusyTimeout(BUSY_MILLIS);
        return config.createConnection("jdbc:sqlite:" + file.toUri().toASCIIString() + "?mode=ro" + parameters);
    }

    private static Path beside(Path file, String suffix) {
        return file.resolveSibling(file.getFileName() + suffix);
    }

    private ForkSqlite prepare(Path file) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet tables = statement.executeQuery(TABLES)) {
            while (tables.next()) {
                String table = '"' + tables.getString(1).replace("\"", "\"\"") + '"';
                String lookup = "SELECT length(data), iif(length(data) <= " + MAX_RECORD_BYTES + ", data, NULL) FROM "
                        + table + " WHERE name = ?";
                lookupByTable.put(table, connection.prepareStatement(lookup));
            }
        } catch (SQLException e) {
            close();
            throw e;
        }
        if (lookupByTable.isEmpty()) {
            close();
            throw new MapException(file + " is an SQLite file, but not the store of Brodgar, ArdClient or Hamster");
        }
        return this;
    }

    public static List<StoredDatabase> databasesIn(Path file) {
        Map<String, RecordCatalogue> catalogues = new HashMap<>();
        try (ForkSqlite store = open(file)) {
            for (String table : store.lookupByTable.keySet()) {
                store.survey(table, catalogues);
            }
        } catch (SQLException e) {
            throw unreadable(file, e);
        }
        return catalogues.entrySet().stream()
                .map(entry ->
                        new StoredDatabase(file, entry.getKey(), Optional.empty(), entry.getValue(), () -> open(file)))
                .toList();
    }

    /** Lists a table's names by its index, and so reads none of the grids. */
    private void survey(String table, Map<String, RecordCatalogue> catalogues) throws SQLException {
        String sql = "SELECT name FROM " + table + " WHERE name > 'map/' AND name < 'map0'";
        try (Statement statement = connection.createStatement();
                ResultSet names = statement.executeQuery(sql)) {
            while (names.next()) {
                String name = names.getString(1);
                RecordName.parse(name)
                        .ifPresent(record -> catalogues
                                .computeIfAbsent(record.database(), database -> new RecordCatalogue())
                                .add(record, () -> read(name).orElse(new byte[0])));
            }
        }
    }

    @Override
    public Optional<byte[]> read(String name) throws IOException {
        try {
            for (PreparedStatement lookup : lookupByTable.values()) {
                lookup.setString(1, name);
                try (ResultSet row = lookup.executeQuery()) {
                    if (row.next()) {
                        return Optional.of(payloadOf(row));
                    }
                }
            }
            return Optional.empty();
        } catch (SQLException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    /** A row's number and name, and a digest that changes with its payload. */
    record RowDigest(long row, String name, int digest) {}

    Set<String> tables() {
        return lookupByTable.keySet();
    }

    /** The last bytes stand for a payload: a grid ends in its checksum, and grid info in its place. An index counts whole. */
    List<RowDigest> digestsAfter(String table, long row, int limit) throws SQLException {
        String sql = "SELECT rowid, name, iif(name LIKE '%/index%', data, substr(data, -16)) FROM " + table
                + " WHERE rowid > " + row + " AND name IS NOT NULL ORDER BY rowid LIMIT " + limit;
        List<RowDigest> digests = new ArrayList<>();
        try (Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(sql)) {
            while (rows.next()) {
                digests.add(new RowDigest(rows.getLong(1), rows.getString(2), Arrays.hashCode(rows.getBytes(3))));
            }
        }
        return digests;
    }

    private static byte[] payloadOf(ResultSet row) throws SQLException, IOException {
        if (row.getLong(1) > MAX_RECORD_BYTES) {
            throw ClientStore.tooLarge();
        }
        return Objects.requireNonNullElse(row.getBytes(2), new byte[0]);
    }

    @Override
    public void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            // Nothing was written, so nothing can be lost.
        } finally {
            if (scratch != null) {
                Leftovers.delete(scratch);
            }
        }
    }

    static MapException unreadable(Path file, SQLException cause) {
        return new MapException("cannot read the SQLite file " + file + ": " + cause.getMessage(), cause);
    }
}
