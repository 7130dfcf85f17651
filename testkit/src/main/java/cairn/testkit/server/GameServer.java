package cairn.testkit.server;

import cairn.session.internal.wire.Datagram;
import cairn.session.internal.wire.Handshake;
import cairn.session.internal.wire.Malformed;
import cairn.session.internal.wire.Nanos;
import cairn.session.wire.Network;
import cairn.testkit.server.feed.ClientLink;
import cairn.testkit.server.login.AccountRegistry;
import cairn.testkit.server.login.AuthService;
import cairn.testkit.server.login.CookieStore;
import cairn.testkit.server.login.HandshakeResult;
import cairn.testkit.server.play.Roster;
import cairn.testkit.server.rules.GameState;
import cairn.testkit.world.World;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.net.InetAddresses;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/**
 * The server as a state machine: datagrams and time in, datagrams out, over any {@link Network} and on its thread. It is
 * ticked only while somebody is connected.
 */
final class GameServer implements Network.Receiver, Network.Machine {
    static final InetAddress LOOPBACK = InetAddresses.forString("127.0.0.1");

    /** A longer gap between ticks means that the computer slept or was busy. The excess does not count as time. */
    private static final long LONGEST_STEP = 250 * Nanos.MILLISECOND;

    private final Network network;
    private final Network.Port port;
    private final PracticeOptions options;
    private final ImmutableMap<String, Account> accounts;
    private final AccountRegistry registry;
    private final CookieStore cookies;
    private final AuthService auth;
    private final GameState state;
    private final Roster roster;
    private final Map<InetSocketAddress, ClientSession> sessions = new LinkedHashMap<>();

    private boolean ticking;
    private boolean paused;
    private long lastTick;

    GameServer(
            Network network,
            World world,
            PracticeOptions options,
            RandomGenerator firstTokens,
            RandomGenerator random) {
        this.network = network;
        this.options = options;
        try {
            port = network.listen(new InetSocketAddress(LOOPBACK, 0), this);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        accounts = Maps.uniqueIndex(Account.numbered(options.accounts(), firstTokens), Account::name);
        registry = new AccountRegistry(ImmutableMap.copyOf(Maps.transformValues(accounts, Account::token)), random);
        cookies = new CookieStore(network::now, random);
        auth = new AuthService(registry, cookies, port.address(), options.dialect(), random);
        state = new GameState(world, options.speed(), new SplittableRandom(random.nextLong()));
        roster = new Roster(world, state, registry.names(), options.lateGrids());
    }

    InetSocketAddress address() {
        return port.address();
    }

    List<Account> accounts() {
        return accounts.values().asList();
    }

    Account account(String name) {
        return registry.find(name)
                .map(accounts::get)
                .orElseThrow(() -> new IllegalArgumentException("no account " + name));
    }

    AccountRegistry registry() {
        return registry;
    }

    AuthService auth() {
        return auth;
    }

    GameState state() {
        return state;
    }

    /** Does now the slow work that the first login would otherwise wait for. */
    void prepare() {
        roster.prepare();
    }

    /** The account's active session. During a hand-over there is a second one, which is waiting or has been replaced. */
    Optional<ClientSession> sessionOf(Account account) {
        return sessions.values().stream()
                .filter(session -> session.isActive() && session.account().equals(account))
                .findFirst();
    }

    void setPaused(boolean paused) {
        this.paused = paused;
    }

    void endAllSessions() {
        paused = false;
        sessions.values().forEach(ClientSession::close);
    }

    @Override
    public void receive(byte[] datagram, InetSocketAddress from) {
        if (paused) {
            return;
        }
        ClientSession session = sessions.get(from);
        if (datagram.length > 0 && datagram[0] == Datagram.HANDSHAKE) {
            if (session == null || !session.link().answerIfRepeated(datagram)) {
                Malformed.dropping("a handshake", () -> greet(datagram, from));
            }
        } else if (session != null) {
            closingOnFailure(session, () -> session.receive(datagram));
        }
    }

    @Override
    public boolean tick() {
        long now = network.now();
        if (paused) {
            lastTick = now;
            return true;
        }
        state.advance(Math.min(now - lastTick, LONGEST_STEP));
        lastTick = now;
        GameState.Changes changes = state.takeChanges();
        for (ClientSession session : sessions.values()) {
            closingOnFailure(session, () -> session.tick(changes));
        }
        sessions.values().removeIf(session -> session.link().isGone());
        ticking = !sessions.isEmpty();
        return ticking;
    }

    private void greet(byte[] datagram, InetSocketAddress from) {
        Consumer<byte[]> wire = bytes -> port.send(bytes, from);
        HandshakeResult handshake = HandshakeResult.read(datagram, cookies, options.dialect());
        if (handshake instanceof HandshakeResult.Refused refused) {
            wire.accept(refused.reply());
            return;
        }
        var valid = (HandshakeResult.Valid) handshake;
        Account account = account(valid.issued().account());
        Optional<ClientSession> earlier = sessionOf(account);
        Optional<ClientSession> predecessor = earlier.filter(session -> session.hasOffered(valid.issued()));
        if (predecessor.isEmpty()
                && earlier.filter(session -> session.link().wasHeardLately()).isPresent()) {
            wire.accept(
                    HandshakeResult.Refused.because(Handshake.ALREADY_LOGGED_IN).reply());
            return;
        }
        cookies.spend(valid.issued());
        var session = new ClientSession(
                account, new ClientLink(wire, datagram, valid.cipher(), state::now), roster, cookies, address());
        Optional.ofNullable(sessions.put(from, session)).ifPresent(ClientSession::forget);
        if (predecessor.isPresent()) {
            predecessor.get().expect(session);
        } else {
            earlier.ifPresent(ClientSession::close);
            session.activate(Optional.empty());
        }
        if (!ticking) {
            ticking = true;
            lastTick = network.now();
            network.drive(this);
        }
    }

    /** An exception closes only the session that met it, and is rethrown for the network to report. */
    private static void closingOnFailure(ClientSession session, Runnable step) {
        try {
            step.run();
        } catch (RuntimeException e) {
            session.close();
            throw e;
        }
    }
}
