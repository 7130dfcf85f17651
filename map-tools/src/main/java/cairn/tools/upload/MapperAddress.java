package cairn.tools.upload;

import cairn.mapfile.fault.MapException;
import cairn.tools.cli.Hosts;
import com.google.common.base.CharMatcher;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Locale;

/** {@code http(s)://HOST/client/TOKEN}. The token is a password, so {@link #toString} shows only the server. */
public final class MapperAddress {
    private final URI uri;

    private MapperAddress(URI uri) {
        this.uri = uri;
    }

    /** Drops a trailing slash, with which some servers lose every request. Never quotes the text in an error. */
    public static MapperAddress parse(String text) {
        try {
            URI uri = new URI(CharMatcher.is('/').trimTrailingFrom(text.strip()));
            if (List.of("http", "https")
                            .contains(String.valueOf(uri.getScheme()).toLowerCase(Locale.ROOT))
                    && uri.getHost() != null
                    && uri.getPort() <= 0xffff
                    && !uri.getRawPath().isEmpty()
                    && uri.getRawQuery() == null
                    && uri.getRawFragment() == null) {
                return new MapperAddress(uri);
            }
        } catch (URISyntaxException malformed) {
            // Its message quotes the text.
        }
        throw new MapException("a mapper server's address has the form https://HOST/client/TOKEN");
    }

    /** The whole address, for a private file and nothing else. */
    public String withToken() {
        return uri.toString();
    }

    boolean isLoopback() {
        return Hosts.isLoopback(uri.getHost());
    }

    /** Whether others on the network can read the token. */
    public boolean isExposed() {
        return !uri.getScheme().equalsIgnoreCase("https") && !isLoopback();
    }

    /** For a message that came from elsewhere. */
    String withoutToken(String message) {
        return message.replace(uri.getRawPath(), "");
    }

    @Override
    public String toString() {
        return uri.getScheme() + "://" + uri.getHost() + (uri.getPort() < 0 ? "" : ":" + uri.getPort());
    }
}
