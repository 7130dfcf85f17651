package cairn.testkit.server;

import static com.google.common.base.Preconditions.checkState;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import cairn.mapfile.fault.MapException;
import cairn.session.auth.Trust;
import cairn.session.internal.auth.AuthDialogue;
import cairn.session.internal.socket.SocketLoop;
import cairn.session.net.ServerSettings;
import cairn.session.protocol.ClientOptions;
import cairn.session.protocol.Secret;
import cairn.testkit.server.login.AuthListener;
import cairn.testkit.server.login.SelfSignedIdentity;
import cairn.testkit.world.World;
import com.google.common.base.Throwables;
import com.google.common.primitives.Bytes;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ThreadFactory;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A game server on free loopback ports: logins over TLS and sessions over UDP. One daemon thread runs the world and all
 * its sessions. Any thread may call this class.
 *
 * <pre>{@code
 * try (var server = PracticeServer.start(World.generated(1), PracticeOptions.of(3));
 *         var connector = new NetworkConnector(server.settings())) {
 *     Login login = connector.logIn(server.accounts().get(0).byToken()).join();
 *     Connection connection = connector.connect(login);
 * }
 * }</pre>
 */
public final class PracticeServer implements AutoCloseable {
    private static final Duration TIME_FOR_GOODBYES = Duration.ofSeconds(1);

    private final CompletableFuture<SelfSignedIdentity> identity;
    private final SocketLoop loop;
    private final GameServer game;
    private final AuthListener logins;
    private boolean closed;

    private PracticeServer(
            CompletableFuture<SelfSignedIdentity> identity, SocketLoop loop, GameServer game, int loginPort)
            throws IOException {
        this.identity = identity;
        this.loop = loop;
        this.game = game;
        this.logins = new AuthListener(
                new InetSocketAddress(GameServer.LOOPBACK, loginPort),
                () -> identity.join().tls(),
                game.auth());
    }

    /**
     * Returns once the ports are open. The certificate and the first ground are made meanwhile, side by side.
     *
     * @throws MapException if no port can be opened
     */
    public static PracticeServer start(World world, PracticeOptions options) {
        return start(world, options, 0, newSeed());
    }

    /**
     * As {@link #start(World, PracticeOptions)}, for a server that a running client can find again after a restart.
     *
     * @param loginPort 0 for any that is free
     * @param seed decides the certificate's key and the accounts' first tokens
     */
    public static PracticeServer start(World world, PracticeOptions options, int loginPort, Secret seed) {
        ThreadFactory helper = new ThreadFactoryBuilder()
                .setNameFormat("cairn-practice-certificate")
                .setDaemon(true)
                .build();
        var identity = CompletableFuture.supplyAsync(
                () -> SelfSignedIdentity.create(GameServer.LOOPBACK, derived(seed, "key")),
                task -> helper.newThread(task).start());
        SocketLoop loop = SocketLoop.start("cairn-practice-server");
        try {
            GameServer game =
                    call(loop, () -> new GameServer(loop, world, options, derived(seed, "tokens"), new SecureRandom()));
            loop.execute(game::prepare);
            return new PracticeServer(identity, loop, game, loginPort);
        } catch (IOException | UncheckedIOException e) {
            loop.stopWhenDone(Duration.ZERO);
            String port = loginPort == 0 ? "a port" : "port " + loginPort;
            throw new MapException("the practice server cannot open " + port + ": " + e.getMessage(), e);
        }
    }

    public static Secret newSeed() {
        return Secret.random(AuthDialogue.SECRET_BYTES, new SecureRandom());
    }

    /** Where a client logs in, and whom it must trust. Waits for the certificate. */
    public ServerSettings settings() {
        Trust trust = Trust.of(identity.join().certificate());
        return new ServerSettings(GameServer.LOOPBACK.getHostAddress(), logins.port(), trust, ClientOptions.DEFAULT);
    }

    /** What a client in another process must trust. */
    public String certificatePem() {
        return identity.join().pem();
    }

    public List<Account> accounts() {
        return game.accounts();
    }

    public int gamePort() {
        return game.address().getPort();
    }

    /** Puts a question on the server's thread, and waits for the answer. The operator must not leave that thread. */
    public synchronized <T> T ask(Function<Operator, T> question) {
        checkState(!closed, "the practice server has stopped");
        return call(loop, () -> question.apply(new Operator(game)));
    }

    /** As {@link #ask}, with no answer. */
    public void tell(Consumer<Operator> order) {
        var unused = ask(operator -> {
            order.accept(operator);
            return true;
        });
    }

    /** Frees the ports without a word to the clients, which take it for an outage and so try to come back. */
    public synchronized void vanish() {
        if (!closed) {
            closed = true;
            logins.close();
            loop.stopWhenDone(Duration.ZERO);
        }
    }

    /** Ends every session, waits a moment for the clients to agree, and frees the ports. */
    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            logins.close();
            loop.execute(game::endAllSessions);
            loop.stopWhenDone(TIME_FOR_GOODBYES);
        }
    }

    /** SHA1PRNG gives the same bytes for the same seed, if it is seeded before its first use. */
    private static SecureRandom derived(Secret seed, String purpose) {
        try {
            SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
            random.setSeed(Bytes.concat(seed.reveal(), purpose.getBytes(UTF_8)));
            return random;
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    private static <T> T call(SocketLoop loop, Supplier<T> task) {
        try {
            return CompletableFuture.supplyAsync(task, loop).join();
        } catch (CompletionException e) {
            Throwables.throwIfUnchecked(requireNonNullElse(e.getCause(), e));
            throw e;
        }
    }
}
