package cairn.session.internal.client;

import cairn.session.internal.wire.Handshake;
import cairn.session.internal.wire.SessionCipher;
import cairn.session.protocol.Secret;
import java.net.InetSocketAddress;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** One form of the handshake, aimed at one host. Good for one {@link Link}. */
final class HandshakeAttempt {
    private static final int SALT_BYTES = 16;

    private final InetSocketAddress host;
    private final byte[] greeting;
    private final @Nullable SessionCipher cipher;

    private HandshakeAttempt(InetSocketAddress host, byte[] greeting, @Nullable SessionCipher cipher) {
        this.host = host;
        this.greeting = greeting;
        this.cipher = cipher;
    }

    static HandshakeAttempt plain(InetSocketAddress host, Handshake handshake, String account, Secret cookie) {
        return new HandshakeAttempt(host, handshake.plain(account, cookie), null);
    }

    static HandshakeAttempt encrypted(
            InetSocketAddress host, Handshake handshake, String name, Secret cookie, RandomGenerator random) {
        var salt = new byte[SALT_BYTES];
        random.nextBytes(salt);
        SessionCipher cipher = SessionCipher.forClient(cookie, salt);
        return new HandshakeAttempt(host, handshake.encrypted(name, salt, cipher), cipher);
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
