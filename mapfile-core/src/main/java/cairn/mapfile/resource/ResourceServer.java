package cairn.mapfile.resource;

import cairn.mapfile.fault.MapException;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Ticker;
import com.google.common.net.PercentEscaper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.net.ssl.HttpsURLConnection;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;

/**
 * Fetches resources over HTTP, from under one base address and nowhere else: redirects are not followed. A server that
 * cannot be reached is left alone for a minute, so that a long list of names does not cost a timeout each.
 */
public final class ResourceServer implements ResourceSource {
    private static final int TIMEOUT_MILLIS = 5_000;
    private static final Duration LONGEST_DOWNLOAD = Duration.ofMinutes(1);
    private static final Duration REST_AFTER_FAILURE = Duration.ofMinutes(1);
    private static final int MAX_NAME_LENGTH = 1024;
    private static final CharMatcher NEVER_IN_NAMES =
            CharMatcher.anyOf("\\:?#").or(CharMatcher.inRange('\0', '\37')).or(CharMatcher.inRange('\ud800', '\udfff'));
    private static final PercentEscaper PATH_ESCAPER = new PercentEscaper("/-._", false);

    private final String base;
    private final @Nullable SSLContext pinned;
    private final Ticker ticker;
    private volatile long restingUntil;

    ResourceServer(URI base, @Nullable SSLContext pinned, Ticker ticker) {
        if (!List.of("http", "https").contains(String.valueOf(base.getScheme())) || base.getHost() == null) {
            throw new MapException(base + " is not the http or https address of a resource server");
        }
        this.base = base.toString().endsWith("/") ? base.toString() : base + "/";
        this.pinned = pinned;
        this.ticker = ticker;
        this.restingUntil = ticker.read();
    }

    /** A server whose certificate, if it has one, the system vouches for. */
    public static ResourceServer at(URI base) {
        return new ResourceServer(base, null, Ticker.systemTicker());
    }

    /**
     * The game's kind of server, whose certificate need not name its host.
     *
     * @param pinned trusts that server's own authority and no other, since the host name is not checked
     */
    public static ResourceServer at(URI base, SSLContext pinned) {
        return new ResourceServer(base, pinned, Ticker.systemTicker());
    }

    /** Two sources: a folder of earlier downloads, then this server, whose files are added to that folder. */
    public List<ResourceSource> cachedIn(Path folder) {
        DownloadFolder downloads = DownloadFolder.of(base, folder);
        return List.of(downloads, name -> {
            Optional<byte[]> file = fetch(name);
            file.ifPresent(bytes -> downloads.keep(name, bytes));
            return file;
        });
    }

    /** What any server's {@link #cachedIn} has kept in that folder. These sources ask no server. */
    public static List<ResourceSource> downloadsIn(Path folder) {
        try (Stream<Path> servers = Files.list(folder)) {
            return servers.filter(Files::isDirectory)
                    .sorted()
                    .<ResourceSource>map(DownloadFolder::new)
                    .toList();
        } catch (IOException nothingDownloaded) {
            return List.of();
        }
    }

    @Override
    public Optional<byte[]> fetch(String name) throws IOException {
        if (!staysUnderBase(name)) {
            return Optional.empty();
        }
        if (ticker.read() - restingUntil < 0) {
            throw new IOException(base + " could not be reached a moment ago");
        }
        HttpURLConnection connection = connectionTo(URI.create(base + PATH_ESCAPER.escape(name) + ".res"));
        int status = statusOf(connection);
        if (status == HttpURLConnection.HTTP_OK) {
            return Optional.of(download(connection));
        }
        connection.disconnect();
        if (status != HttpURLConnection.HTTP_NOT_FOUND) {
            throw new IOException(connection.getURL() + " was answered with status " + status);
        }
        return Optional.empty();
    }

    /** Names come from servers and from other players' files. */
    private static boolean staysUnderBase(String name) {
        return name.length() <= MAX_NAME_LENGTH
                && NEVER_IN_NAMES.matchesNoneOf(name)
                && Splitter.on('/').splitToStream(name).noneMatch(List.of("", ".", "..")::contains);
    }

    private HttpURLConnection connectionTo(URI address) throws IOException {
        var connection = (HttpURLConnection) address.toURL().openConnection();
        connection.setConnectTimeout(TIMEOUT_MILLIS);
        connection.setReadTimeout(TIMEOUT_MILLIS);
        connection.setInstanceFollowRedirects(false);
        connection.setRequestProperty("User-Agent", "Haven/1.0 (Cairn)");
        if (pinned != null && connection instanceof HttpsURLConnection secure) {
            secure.setSSLSocketFactory(pinned.getSocketFactory());
            secure.setHostnameVerifier((host, session) -> true);
        }
        return connection;
    }

    private int statusOf(HttpURLConnection connection) throws IOException {
        try {
            return connection.getResponseCode();
        } catch (IOException unreachable) {
            restingUntil = ticker.read() + REST_AFTER_FAILURE.toNanos();
            throw unreachable;
        }
    }

    private byte[] download(HttpURLConnection connection) throws IOException {
        long start = ticker.read();
        var file = new ByteArrayOutputStream();
        byte[] chunk = new byte[1 << 16];
        try (InputStream in = connection.getInputStream()) {
            for (int length = in.read(chunk); length >= 0; length = in.read(chunk)) {
                file.write(chunk, 0, length);
                if (file.size() > ResourceFile.MAX_BYTES || ticker.read() - start > LONGEST_DOWNLOAD.toNanos()) {
                    connection.disconnect();
                    throw new IOException(connection.getURL() + " is too large or too slow");
                }
            }
        }
        if (file.size() < connection.getContentLengthLong()) {
            throw new IOException(connection.getURL() + " was cut short");
        }
        return file.toByteArray();
    }
}
