package cairn.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.file.PrivateFiles;
import cairn.session.internal.member.AccountNames;
import cairn.session.protocol.Credentials;
import cairn.session.protocol.Secret;
import com.google.common.escape.Escaper;
import com.google.common.io.MoreFiles;
import com.google.common.net.PercentEscaper;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import org.jspecify.annotations.Nullable;

/**
 * The login tokens of one server, each in a file that only its owner can read. Account names match in any letter case.
 *
 * <p>Any thread may call it. {@link #accounts} and {@link #find} answer from memory; the rest block on the disk, and
 * throw {@link MapException} when it fails.
 */
public final class TokenStore {
    private static final String SUFFIX = ".token";
    private static final Escaper FILE_NAME = new PercentEscaper("-_", false);
    private static final int DEVICE_ID_BYTES = 16;
    private static final int MAX_FILE_BYTES = 1024;

    private final Map<String, Credentials.Token> tokens = new ConcurrentSkipListMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, String> unreadable = new LinkedHashMap<>();
    private final @Nullable Path folder;
    private @Nullable Secret deviceId;

    private TokenStore(@Nullable Path folder) {
        this.folder = folder;
    }

    public static TokenStore inMemory() {
        return new TokenStore(null);
    }

    /** Reads the tokens kept for a server. Nothing is created until something is saved. */
    public static TokenStore in(Path folder, String server) {
        Path own = folder.resolve(FILE_NAME.escape(server.toLowerCase(Locale.ROOT)));
        TokenStore store = new TokenStore(own);
        if (Files.isDirectory(own)) {
            store.load(own);
        }
        return store;
    }

    /** In alphabetical order, with numbers by their value: alt2 comes before alt10. */
    public List<String> accounts() {
        return tokens.values().stream()
                .map(Credentials.Token::user)
                .sorted(AccountNames.NATURAL_ORDER)
                .toList();
    }

    /** The accounts whose files could not be read and were left out, each with a message for the player. */
    public Map<String, String> unreadable() {
        return Collections.unmodifiableMap(unreadable);
    }

    public Optional<Credentials.Token> find(String account) {
        return Optional.ofNullable(tokens.get(account));
    }

    public synchronized void save(String account, Secret token) {
        if (find(account).filter(saved -> !saved.user().equals(account)).isPresent()) {
            forget(account);
        }
        if (folder != null) {
            PrivateFiles.write(fileOf(folder, account), token.reveal());
        }
        tokens.put(account, new Credentials.Token(account, token));
    }

    public synchronized void forget(String account) {
        Credentials.Token saved = tokens.get(account);
        if (saved != null && folder != null) {
            Path file = fileOf(folder, saved.user());
            try {
                Files.deleteIfExists(file);
            } catch (IOException e) {
                throw MapException.io("delete", file, e);
            }
        }
        tokens.remove(account);
    }

    /** This installation, to the server. Its id is Cairn's own, so a new token never replaces another client's. */
    synchronized Credentials.Device device() {
        if (deviceId == null) {
            Secret id = Secret.random(DEVICE_ID_BYTES, new SecureRandom());
            if (folder != null) {
                PrivateFiles.write(deviceFile(folder), id.reveal());
            }
            deviceId = id;
        }
        return new Credentials.Device(deviceId, "Cairn");
    }

    private void load(Path own) {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(own, "*" + SUFFIX)) {
            for (Path file : files) {
                accountOf(file).ifPresent(account -> loadToken(account, file));
            }
        } catch (IOException e) {
            throw MapException.io("read", own, e);
        }
        try {
            deviceId = read(deviceFile(own));
        } catch (MapException missingOrUnreadable) {
            // A new id is made when one is next needed.
        }
    }

    private void loadToken(String account, Path file) {
        try {
            tokens.put(account, new Credentials.Token(account, read(file)));
        } catch (MapException e) {
            unreadable.put(account, e.getMessage() + "; log in with the password to save a new token");
        }
    }

    /** Empty for a name that this class would not have written, such as a file manager's copy. */
    private static Optional<String> accountOf(Path file) {
        String name = MoreFiles.getNameWithoutExtension(file);
        return name.matches("([\\w-]|%[0-9A-F]{2})+") ? Optional.of(URLDecoder.decode(name, UTF_8)) : Optional.empty();
    }

    private static Secret read(Path file) {
        try {
            if (!Files.isRegularFile(file) || Files.size(file) == 0 || Files.size(file) > MAX_FILE_BYTES) {
                throw new MapException(file + " is not a saved login");
            }
            return Secret.of(Files.readAllBytes(file));
        } catch (IOException e) {
            throw MapException.io("read", file, e);
        }
    }

    private static Path fileOf(Path folder, String account) {
        return folder.resolve(FILE_NAME.escape(account) + SUFFIX);
    }

    private static Path deviceFile(Path folder) {
        return folder.resolve("device-id");
    }
}
