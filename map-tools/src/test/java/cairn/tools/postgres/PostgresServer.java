package cairn.tools.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Debian's PostgreSQL on a free loopback port. Members of the role {@code guarded} need a password, and no others. */
public final class PostgresServer implements AutoCloseable {
    private static final boolean AS_ROOT = System.getProperty("user.name").equals("root");
    private static @Nullable PostgresServer shared;

    private final Path programs;
    private final Path folder;
    private final int port;
    private final AtomicInteger databases = new AtomicInteger();

    /** Skips the test if PostgreSQL is not installed. */
    public PostgresServer() {
        Optional<Path> found = Stream.ofNullable(new File("/usr/lib/postgresql").listFiles())
                .flatMap(Stream::of)
                .map(version -> version.toPath().resolve("bin"))
                .filter(bin -> Files.isExecutable(bin.resolve("initdb")))
                .max(Comparator.naturalOrder());
        assumeTrue(found.isPresent(), "PostgreSQL is not installed (Debian's package postgresql)");
        programs = found.orElseThrow();
        try {
            folder = Files.createTempDirectory("cairn-postgres");
            if (AS_ROOT) {
                // The server refuses to run as root.
                Files.setOwner(
                        folder,
                        folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("postgres"));
            }
            run("initdb", "--no-sync", "--username=keeper", "--auth=trust", "--encoding=UTF8", "--locale=C");
            Files.writeString(folder.resolve("pg_hba.conf"), """
                    host all keeper 127.0.0.1/32 trust
                    host all +guarded 127.0.0.1/32 scram-sha-256
                    host all all 127.0.0.1/32 trust
                    """);
            try (ServerSocket free = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
                port = free.getLocalPort();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        start();
        execute(address("keeper", "postgres"), "CREATE ROLE guarded; CREATE ROLE members; CREATE ROLE guests");
    }

    /** One for all the tests that do not stop it. It ends with the process. */
    public static synchronized PostgresServer shared() {
        if (shared == null) {
            shared = new PostgresServer();
            Runtime.getRuntime().addShutdownHook(new Thread(shared::close));
        }
        return shared;
    }

    /** No test cuts the power, so the server need not wait for the disk. */
    public void start() {
        String options = "-h 127.0.0.1 -p " + port + " -c unix_socket_directories= -c fsync=off -c shared_buffers=32MB";
        run("pg_ctl", "start", "--wait", "--log", folder.resolve("log").toString(), "-o", options);
    }

    /** Ends the server with no checkpoint, so that it has to recover as after a crash. */
    public void kill() {
        run("pg_ctl", "stop", "--mode=immediate");
    }

    public int port() {
        return port;
    }

    /** The keeper's address of a new database, which the roles may use as the manual sets them up. */
    public PostgresAddress newDatabase() {
        PostgresAddress database = address("keeper", "village" + databases.incrementAndGet());
        execute(address("keeper", "postgres"), "CREATE DATABASE " + database.database());
        execute(database, """
                ALTER DEFAULT PRIVILEGES GRANT SELECT, INSERT, UPDATE, DELETE ON TABLES TO members;
                ALTER DEFAULT PRIVILEGES GRANT SELECT ON TABLES TO guests""");
        return database;
    }

    /** Makes a role afresh, with options such as {@code IN ROLE members}, and returns its address of the database. */
    public PostgresAddress newRole(String name, String options, PostgresAddress database) {
        execute(database, "DROP ROLE IF EXISTS " + name + "; CREATE ROLE " + name + " LOGIN " + options);
        return address(name, database.database());
    }

    private PostgresAddress address(String user, String database) {
        return PostgresAddress.parse("postgresql://" + user + "@127.0.0.1:" + port + "/" + database);
    }

    /** With no password, whatever this process's environment holds. */
    public static PostgresLogin login(PostgresAddress address) {
        return new PostgresLogin(address, Map.of(), null);
    }

    public static void execute(PostgresAddress database, String sql) {
        try (Connection connection = login(database).connect();
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        } catch (SQLException e) {
            throw new AssertionError(e);
        }
    }

    private void run(String program, String... arguments) {
        List<String> command = new ArrayList<>(AS_ROOT ? List.of("runuser", "-u", "postgres", "--") : List.of());
        command.addAll(List.of(programs.resolve(program).toString(), "--pgdata", folder.toString()));
        command.addAll(List.of(arguments));
        try {
            Process process = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            assertThat(process.onExit().join().exitValue()).as(output).isZero();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        if (Files.exists(folder.resolve("postmaster.pid"))) {
            kill();
        }
        try {
            MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
