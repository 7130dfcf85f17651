package cairn.tools.postgres;

import cairn.mapfile.fault.MapException;
import cairn.tools.cli.Hosts;
import java.io.Console;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.postgresql.Driver;
import org.postgresql.PGEnvironment;
import org.postgresql.PGProperty;
import org.postgresql.ssl.DefaultJavaSSLFactory;
import org.postgresql.util.PSQLException;
import org.postgresql.util.PSQLState;
import org.postgresql.util.ServerErrorMessage;

/**
 * Opens connections to one address. The password comes from {@code PGPASSWORD}, else {@code .pgpass}, else a prompt,
 * whose answer is kept for the next connection. Thread-safe.
 */
public final class PostgresLogin {
    private static final int CONNECT_SECONDS = 10;

    /** Longer than a writer may keep the others waiting, so that only a dead server takes this long to answer. */
    private static final int ANSWER_SECONDS = 120;

    /** The driver would print what its exceptions say anyway. A logger keeps its level only while it is referred to. */
    private static final Logger DRIVER_LOG = Logger.getLogger("org.postgresql");

    static {
        DRIVER_LOG.setLevel(Level.OFF);
    }

    private final PostgresAddress address;
    private final Path userHome;
    private final @Nullable Console console;
    private volatile @Nullable String password;

    /** @param console where to ask for a password, if there is anyone to ask */
    public PostgresLogin(PostgresAddress address, Map<String, String> environment, @Nullable Console console) {
        this.address = address;
        this.console = console;
        userHome = Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")));
        password = environment.getOrDefault("PGPASSWORD", "").isEmpty() ? null : environment.get("PGPASSWORD");
        Path passwordFile = userHome.resolve(".pgpass");
        if (!environment.containsKey("PGPASSFILE") && Files.exists(passwordFile)) {
            // The driver reads the file, but unlike psql does not look for it in $HOME.
            System.setProperty(PGEnvironment.ORG_POSTGRESQL_PGPASSFILE.getName(), passwordFile.toString());
        }
    }

    /** For a command, which may ask on its terminal. */
    public static PostgresLogin prompting(PostgresAddress address) {
        return new PostgresLogin(address, System.getenv(), System.console());
    }

    /** For work in the background, which never asks. */
    public static PostgresLogin silent(PostgresAddress address) {
        return new PostgresLogin(address, System.getenv(), null);
    }

    public PostgresAddress address() {
        return address;
    }

    Connection connect() throws SQLException {
        try {
            return Objects.requireNonNull(new Driver().connect(address.jdbcUrl(), properties()));
        } catch (SQLException e) {
            char[] typed = console != null && password == null && lacksPassword(e)
                    ? console.readPassword("Password for %s: ", address)
                    : null;
            if (typed == null) {
                throw e;
            }
            password = new String(typed);
            return connect();
        }
    }

    Properties properties() {
        Properties properties = new Properties();
        PGProperty.USER.set(properties, address.user());
        PGProperty.PASSWORD.set(properties, password);
        PGProperty.APPLICATION_NAME.set(properties, "Cairn");
        PGProperty.ASSUME_MIN_SERVER_VERSION.set(properties, "11"); // Saves a round trip.
        PGProperty.CONNECT_TIMEOUT.set(properties, CONNECT_SECONDS);
        PGProperty.LOGIN_TIMEOUT.set(properties, 3 * CONNECT_SECONDS);
        PGProperty.SOCKET_TIMEOUT.set(properties, ANSWER_SECONDS);
        PGProperty.TCP_KEEP_ALIVE.set(properties, true);
        PGProperty.PREPARE_THRESHOLD.set(properties, 1); // Prepared statements get their bytes in binary, not hex.
        PGProperty.SSL_MODE.set(properties, Hosts.isLoopback(address.host()) ? "prefer" : "verify-full");
        Path ownRoot = userHome.resolve(".postgresql").resolve("root.crt");
        if (Files.exists(ownRoot)) {
            PGProperty.SSL_ROOT_CERT.set(properties, ownRoot.toString());
        }
        properties.putAll(address.options());
        boolean verifies = properties.getProperty("sslmode").startsWith("verify");
        if (verifies && !properties.containsKey("sslrootcert")) {
            PGProperty.SSL_FACTORY.set(properties, DefaultJavaSSLFactory.class.getName());
        }
        return properties;
    }

    private static boolean lacksPassword(SQLException e) {
        return PSQLState.CONNECTION_REJECTED.getState().equals(e.getSQLState())
                && String.valueOf(e.getMessage()).contains("password");
    }

    /** Puts a driver's failure in the user's terms. */
    MapException explain(SQLException e) {
        ServerErrorMessage server = e instanceof PSQLException postgres ? postgres.getServerErrorMessage() : null;
        String reason = String.valueOf(server != null ? server.getMessage() : e.getMessage());
        String state = Objects.requireNonNullElse(e.getSQLState(), "");
        if (lacksPassword(e)) {
            return new MapException(address + " needs a password: set PGPASSWORD, or put it in ~/.pgpass", e);
        } else if (state.startsWith("08") && (reason.contains("SSL") || reason.contains("could not be verified"))) {
            return new MapException(
                    "cannot make a verified TLS connection to " + address + ": " + reason
                            + " (for a certificate of the village's own, add ?sslrootcert=FILE to the address)",
                    e);
        } else if (state.startsWith("08")
                || state.startsWith("57P")
                || state.equals("53300")
                || state.equals("25P03")) {
            // A broken link; a server that is starting, stopping or full; or one that tired of waiting for this client.
            return new UnreachableException("cannot reach " + address + ": " + reason, e);
        } else if (state.equals("42P01")) {
            return new MapException("there is no map at " + address + "; 'cairn map sync' or 'import' makes one", e);
        } else if (state.equals("42501") && reason.contains("schema")) {
            return new MapException(
                    "there is no map at " + address + " yet; the database's owner has to sync first", e);
        } else if (state.equals("42501")) {
            return new MapException("the role " + address.user() + " may not do that at " + address + ": " + reason, e);
        }
        return new MapException(address + " refused: " + reason, e);
    }
}
