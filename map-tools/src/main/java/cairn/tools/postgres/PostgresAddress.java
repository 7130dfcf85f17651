package cairn.tools.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.text.UserPaths;
import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.net.HostAndPort;
import com.google.common.net.PercentEscaper;
import java.net.URLDecoder;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * {@code postgresql://USER@HOST:PORT/DATABASE}. It never holds a password, so it may be shown and stored.
 *
 * @param options libpq's TLS options, from after the {@code ?}
 */
public record PostgresAddress(
        String user, String host, int port, String database, ImmutableMap<String, String> options) {
    private static final int DEFAULT_PORT = 5432;
    private static final Pattern SCHEME = Pattern.compile("(?i)\\s*postgres(ql)?://.*", Pattern.DOTALL);
    private static final Pattern PARTS = Pattern.compile(
            "\\w+://(?:(?<user>[^/?]+)@)?(?<server>[\\w.:\\[\\]-]+)/(?<database>[^/?]+)/?(?:\\?(?<options>.*))?");
    private static final Pattern PASSWORD = Pattern.compile("(?is)\\w+://[^/@]*:.*@.*|.*[?&]password=.*");

    /** The driver has others that load classes and write files, which an address from a stranger must not reach. */
    private static final List<String> OPTIONS = List.of("sslmode", "sslrootcert", "sslcert", "sslkey");

    private static final PercentEscaper ESCAPER = new PercentEscaper("-_.~", false);
    private static final PercentEscaper PATH_ESCAPER = new PercentEscaper("-_.~/", false);

    /** Whether the text is meant as an address, well formed or not, rather than as a file's name. */
    public static boolean isMeant(String text) {
        return SCHEME.matcher(text).matches();
    }

    /** Refuses a malformed text without quoting it, since it may hold a password. */
    public static PostgresAddress parse(String text) {
        if (PASSWORD.matcher(text.strip()).matches()) {
            throw new MapException("leave the password out of the address, where other programs and the shell's history"
                    + " see it: Cairn takes it from PGPASSWORD or ~/.pgpass, or asks for it");
        }
        Matcher parts = PARTS.matcher(text.strip());
        try {
            if (isMeant(text) && parts.matches()) {
                HostAndPort server = HostAndPort.fromString(parts.group("server"));
                return new PostgresAddress(
                        decode(Objects.requireNonNullElse(parts.group("user"), System.getProperty("user.name"))),
                        server.getHost().toLowerCase(Locale.ROOT),
                        server.getPortOrDefault(DEFAULT_PORT),
                        decode(parts.group("database")),
                        parseOptions(parts.group("options")));
            }
        } catch (IllegalArgumentException malformed) {
            // Its message quotes the text.
        }
        throw new MapException("a PostgreSQL address has the form postgresql://USER@HOST:PORT/DATABASE");
    }

    private static ImmutableMap<String, String> parseOptions(@Nullable String query) {
        Map<String, String> options = Splitter.on('&')
                .omitEmptyStrings()
                .withKeyValueSeparator('=')
                .split(Objects.requireNonNullElse(query, ""));
        if (!OPTIONS.containsAll(options.keySet())) {
            throw new MapException("a PostgreSQL address takes only the options " + String.join(", ", OPTIONS));
        }
        return ImmutableMap.copyOf(
                Maps.asMap(options.keySet(), name -> optionValue(name, Objects.requireNonNull(options.get(name)))));
    }

    /** A file's path is made absolute, since the address is remembered and used from other folders. */
    private static String optionValue(String name, String escaped) {
        String value = decode(escaped);
        return name.equals("sslmode") || value.isEmpty()
                ? value
                : UserPaths.expandHome(value).toAbsolutePath().toString();
    }

    private static String decode(String escaped) {
        return URLDecoder.decode(escaped.replace("+", "%2B"), UTF_8);
    }

    String jdbcUrl() {
        return "jdbc:postgresql://" + serverAndDatabase();
    }

    private String serverAndDatabase() {
        return HostAndPort.fromParts(host, port) + "/" + ESCAPER.escape(database);
    }

    @Override
    public String toString() {
        String query =
                Joiner.on('&').withKeyValueSeparator('=').join(Maps.transformValues(options, PATH_ESCAPER::escape));
        return "postgresql://" + ESCAPER.escape(user) + "@" + serverAndDatabase()
                + (query.isEmpty() ? "" : "?" + query);
    }
}
