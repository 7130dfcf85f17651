package cairn.session.client;

import cairn.session.protocol.Secret;
import cairn.session.wire.Handshake;
import cairn.session.wire.SessionCipher;
import java.net.InetSocketAddress;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** One form of the handshake, aimed at one host. Good for one {@link Link}. */
final class Attempt {
    private static final int SALT_BYTES = 16;

    private final InetSocketAddress host;
    private final byte[] greeting;
    private final @Nullable SessionCipher cipher;

    private Attempt(InetSocketAddress host, byte[] greeting, @Nullable SessionCipher cipher) {
        this.host = host;
        this.greeting = greeting;
        this.cipher = cipher;
    }

    static Attempt plain(InetSocketAddress host, Handshake handshake, String account, Secret cookie) {
        return new Attempt(host, handshake.plain(account, cookie), null);
    }

    static Attempt encrypted(
            InetSocketAddress host, Handshake handshake, String name, Secret cookie, RandomGenerator random) {
        var salt = new byte[SALT_BYTES];
        random.nextBytes(salt);
        SessionCipher cipher = SessionCipher.forClient(cookie, salt);
        return new Attempt(host, handshake.encrypted(name, salt, cipher), cipher);
    }

    InetSocketAddress host() {
        return host;
    }

    byte[] greeting() {
        return greeting;
    }

    @Nullable
    SessionCipher cipher() {
        return cipher;
    }

    boolean isEncrypted() {
        return cipher != null;
    }
}
