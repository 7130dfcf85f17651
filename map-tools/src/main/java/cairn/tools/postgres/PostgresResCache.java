package cairn.tools.postgres;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.store.Batch;
import cairn.mapfile.store.ResCache;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.common.collect.ImmutableMap;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.postgresql.util.PSQLState;

/**
 * A store in two tables of a PostgreSQL database. The server is far away, so each call is one round trip: a commit is a
 * single statement, which checks the head and applies the batch.
 *
 * <p>Nothing is retried. After a broken connection the call fails, and the next one connects again.
 */
public final class PostgresResCache implements ResCache {
    /** Twenty members then fit in a server's default of 100 connections. */
    private static final int CONNECTIONS = 4;

    private static final long MAX_PREFETCHED_BYTES = 64 << 20;
    private static final Duration PREFETCH_LIFE = Duration.ofSeconds(30);

    /** Every connection shares this advisory lock, so that compaction can tell that it is alone. */
    private static final long PRESENCE_LOCK = 0x4361726e;

    private static final String CREATE = """
            SELECT pg_advisory_xact_lock(%d);
            CREATE TABLE IF NOT EXISTS public.cairn_records (name text COLLATE "C" PRIMARY KEY, data bytea NOT NULL);
            ALTER TABLE public.cairn_records ALTER data SET STORAGE EXTERNAL;
            CREATE TABLE IF NOT EXISTS public.cairn_head AS SELECT 0::bigint AS commits""".formatted(PRESENCE_LOCK + 1);

    private static final String GREET = """
            SELECT has_table_privilege('public.cairn_head', 'UPDATE') AND NOT current_setting('transaction_read_only')::boolean,
                pg_advisory_lock_shared(%d)
            FROM public.cairn_head""".formatted(PRESENCE_LOCK);

    /** Applies a batch if {@code turn}, which the caller defines, yields a row. */
    private static final String APPLY = """
            , deleted AS (DELETE FROM public.cairn_records WHERE name = ANY (?) AND EXISTS (TABLE turn)),
            put AS (INSERT INTO public.cairn_records SELECT * FROM unnest(?::text[], ?::bytea[]) WHERE EXISTS (TABLE turn)
                ON CONFLICT (name) DO UPDATE SET data = excluded.data)
            SELECT count(*) FROM turn""";

    private static final String STAGE = "WITH turn AS (SELECT ?::bigint)" + APPLY;
    private static final String COMMIT =
            "WITH turn AS (UPDATE public.cairn_head SET commits = commits + 1 WHERE commits = ? RETURNING 1)" + APPLY;

    /** The time limit frees the others if this client goes to sleep while it has the turn. */
    private static final String RESERVE =
            "SET LOCAL idle_in_transaction_session_timeout = '60s'; SELECT FROM public.cairn_head FOR UPDATE";

    private interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    private enum Access {
        READ,
        WRITE,
        CREATE
    }

    private final PostgresAddress address;
    private final Access access;
    private final ConnectionPool pool;
    private final Cache<String, Optional<byte[]>> prefetched = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumWeight(MAX_PREFETCHED_BYTES)
            .expireAfterWrite(PREFETCH_LIFE)
            .<String, Optional<byte[]>>weigher((name, record) ->
                    name.length() + record.map(bytes -> bytes.length).orElse(0))
            .build();
    private volatile boolean roleMayWrite;

    private PostgresResCache(PostgresLogin login, Access access, int connections) {
        address = login.address();
        this.access = access;
        pool = new ConnectionPool(login, connections, this::greet);
        pool.use(connection -> connection);
    }

    /** Refuses a database that holds no map. */
    public static PostgresResCache open(PostgresLogin login) {
        return new PostgresResCache(login, Access.WRITE, CONNECTIONS);
    }

    /** Creates the tables if need be. The database must exist. */
    public static PostgresResCache openOrCreate(PostgresLogin login) {
        return new PostgresResCache(login, Access.CREATE, CONNECTIONS);
    }

    /** Every write fails. */
    public static PostgresResCache openReadOnly(PostgresLogin login) {
        return new PostgresResCache(login, Access.READ, CONNECTIONS);
    }

    /** Runs work on a store that nobody else has open. Those who connect meanwhile wait for it. */
    public static <T> T alone(PostgresLogin login, Function<PostgresResCache, T> work) {
        try (PostgresResCache store = new PostgresResCache(login, Access.WRITE, 1)) {
            if (store.number("SELECT pg_try_advisory_lock(?)::int", PRESENCE_LOCK) == 0) {
                throw new MapException(login.address() + " is in use by another program");
            }
            return work.apply(store);
        }
    }

    private boolean greet(Connection connection) throws SQLException {
        try {
            roleMayWrite = rows(connection, GREET, row -> row.getBoolean(1)).contains(true);
        } catch (SQLException e) {
            if (access != Access.CREATE || !PSQLState.UNDEFINED_TABLE.getState().equals(e.getSQLState())) {
                throw e;
            }
            execute(connection, CREATE);
            return greet(connection);
        }
        return roleMayWrite;
    }

    @Override
    public Optional<byte[]> read(String name) {
        Optional<byte[]> ready = prefetched.asMap().remove(name);
        return Objects.requireNonNullElseGet(
                ready, () -> Optional.ofNullable(fetch(List.of(name)).get(name)));
    }

    @Override
    public boolean isRemote() {
        return true;
    }

    @Override
    public void prefetch(Collection<String> names) {
        List<String> wanted = names.stream()
                .filter(name -> !prefetched.asMap().containsKey(name))
                .toList();
        if (!wanted.isEmpty()) {
            Map<String, byte[]> found = fetch(wanted);
            wanted.forEach(name -> prefetched.put(name, Optional.ofNullable(found.get(name))));
        }
    }

    private Map<String, byte[]> fetch(List<String> names) {
        return ImmutableMap.copyOf(query(
                "SELECT name, data FROM public.cairn_records WHERE name = ANY (?)",
                row -> Map.entry(row.getString(1), row.getBytes(2)),
                (Object) names.toArray(String[]::new)));
    }

    @Override
    public List<String> list(String prefix) {
        return query(
                "SELECT name FROM public.cairn_records WHERE starts_with(name, ?) ORDER BY name",
                row -> row.getString(1),
                prefix);
    }

    @Override
    public long head() {
        return number("SELECT commits FROM public.cairn_head");
    }

    /** The bytes that the server has set aside for the map. */
    public long size() {
        return number("SELECT pg_total_relation_size('public.cairn_records')");
    }

    @Override
    public boolean commit(long expectedHead, Batch batch) {
        return apply(COMMIT, expectedHead, batch);
    }

    @Override
    public void stage(Batch batch) {
        apply(STAGE, 0, batch);
    }

    @CanIgnoreReturnValue
    private boolean apply(String sql, long expectedHead, Batch batch) {
        requireWritable();
        // In order, so that two batches with names in common cannot deadlock.
        Map<String, byte[]> puts = new TreeMap<>(batch.puts());
        prefetched.invalidateAll(puts.keySet());
        prefetched.invalidateAll(batch.deletes());
        return 0
                < number(
                        sql,
                        expectedHead,
                        batch.deletes().toArray(String[]::new),
                        puts.keySet().toArray(String[]::new),
                        puts.values().toArray(byte[][]::new));
    }

    @Override
    public <T> T reserved(Supplier<T> work) {
        requireWritable();
        return pool.use(connection -> {
            connection.setAutoCommit(false);
            execute(connection, RESERVE);
            T result = work.get();
            // This commits. After a failure the pool closes the connection, which rolls back.
            connection.setAutoCommit(true);
            return result;
        });
    }

    @Override
    public boolean isReadOnly() {
        return hazard().isPresent();
    }

    @Override
    public Optional<String> hazard() {
        if (access == Access.READ) {
            return Optional.of(address + " is open only for reading");
        }
        return roleMayWrite
                ? Optional.empty()
                : Optional.of("the role " + address.user() + " may only read " + address);
    }

    private void requireWritable() {
        hazard().ifPresent(why -> {
            throw new MapException(why);
        });
    }

    private long number(String sql, Object... parameters) {
        return query(sql, row -> row.getLong(1), parameters).stream()
                .findFirst()
                .orElseThrow(() -> new MapException("the map at " + address + " is damaged: cairn_head is empty"));
    }

    private <T> List<T> query(String sql, RowReader<T> reader, Object... parameters) {
        return pool.use(connection -> rows(connection, sql, reader, parameters));
    }

    private static <T> List<T> rows(Connection connection, String sql, RowReader<T> reader, Object... parameters)
            throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int i = 0; i < parameters.length; i++) {
                statement.setObject(i + 1, parameters[i]);
            }
            List<T> rows = new ArrayList<>();
            try (ResultSet results = statement.executeQuery()) {
                while (results.next()) {
                    rows.add(reader.read(results));
                }
            }
            return rows;
        }
    }

    private static void execute(Connection connection, String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    @Override
    public void close() {
        pool.close();
    }
}
