package cairn.session.net;

import cairn.mapfile.internal.parallel.Pools;
import cairn.session.internal.auth.AuthClient;
import cairn.session.internal.auth.HostPolicy;
import cairn.session.internal.client.GameConnection;
import cairn.session.internal.client.Resolver;
import cairn.session.internal.socket.SocketLoop;
import cairn.session.protocol.ClientOptions;
import cairn.session.protocol.Connection;
import cairn.session.protocol.Connector;
import cairn.session.protocol.Credentials;
import cairn.session.protocol.Login;
import java.net.InetAddress;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;

/**
 * A server over real sockets. One thread serves every account's session, and a few more, which end when idle, do the
 * logins. Its ticker is {@link System#nanoTime}.
 */
public final class NetworkConnector implements Connector, AutoCloseable {
    private static final int LOGINS_AT_ONCE = 4;
    private static final Duration TIME_FOR_GOODBYES = Duration.ofSeconds(3);

    private final ServerSettings settings;
    private final SecureRandom random = new SecureRandom();
    private final AuthClient authServer;
    private final SocketLoop sockets = SocketLoop.start("cairn-sockets");
    private final ExecutorService blocking;

    /** Used only by the socket thread. Weak, so that a closed connection can be collected. */
    private final Set<Connection> connections = Collections.newSetFromMap(new WeakHashMap<>());

    private volatile ClientOptions options;

    public NetworkConnector(ServerSettings settings) {
        this.settings = settings;
        options = settings.options();
        authServer = new AuthClient(settings.host(), settings.authPort(), settings.trust(), random);
        blocking = Pools.of("login", LOGINS_AT_ONCE, Duration.ofSeconds(1));
    }

    @Override
    public CompletableFuture<Login> logIn(Credentials credentials) {
        return CompletableFuture.supplyAsync(() -> authServer.logIn(credentials), blocking);
    }

    @Override
    public Connection connect(Login login) {
        Resolver resolver =
                host -> CompletableFuture.supplyAsync(() -> hostsOf(login).resolve(host), blocking);
        Connection connection = GameConnection.open(sockets, login, options, resolver, random);
        sockets.execute(() -> connections.add(connection));
        return connection;
    }

    /** Allows or forbids unencrypted sessions, from the next {@link #connect} on. */
    public void allowPlain(boolean allowed) {
        options = settings.withPlainAllowed(allowed).options();
    }

    /** Logs everyone out, and waits a moment for the server to agree. */
    @Override
    public void close() {
        blocking.shutdownNow();
        sockets.execute(() -> connections.forEach(Connection::close));
        sockets.stopWhenDone(TIME_FOR_GOODBYES);
    }

    private HostPolicy hostsOf(Login login) {
        InetAddress gameServer = login.hosts().get(0).getAddress();
        return new HostPolicy(settings.host(), gameServer);
    }
}
