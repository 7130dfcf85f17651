package cairn.testkit.server;

import cairn.session.wire.Datagram;
import cairn.session.wire.Handshake;
import cairn.session.wire.Malformed;
import cairn.session.wire.Nanos;
import cairn.session.wire.Network;
import cairn.testkit.world.World;
import com.google.common.net.InetAddresses;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.LinkedHashMap;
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

    /** A longer gap between ticks is the computer's, asleep or starved. It neither moves the world nor times anyone out. */
    private static final long LONGEST_STEP = 250 * Nanos.MILLISECOND;

    private final Network network;
    private final Network.Port port;
    private final PracticeOptions options;
    private final Registry registry;
    private final Tickets tickets;
    private final LoginDesk loginDesk;
    private final Realm realm;
    private final Cast cast;
    private final Map<InetSocketAddress, Peer> peers = new LinkedHashMap<>();

    private boolean ticking;
    private long lastTick;

    GameServer(Network network, World world, PracticeOptions options, RandomGenerator random) {
        this.network = network;
        this.options = options;
        try {
            port = network.listen(new InetSocketAddress(LOOPBACK, 0), this);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        registry = new Registry(options.accounts(), random);
        tickets = new Tickets(network::now, random);
        loginDesk = new LoginDesk(registry, tickets, port.address(), options.dialect(), random);
        realm = new Realm(new Land(world), options.speed(), new SplittableRandom(random.nextLong()));
        cast = new Cast(world, realm, registry.accounts(), options);
    }

    InetSocketAddress address() {
        return port.address();
    }

    Registry registry() {
        return registry;
    }

    LoginDesk loginDesk() {
        return loginDesk;
    }

    Realm realm() {
        return realm;
    }

    /** Does now the slow work that the first login would otherwise wait for. */
    void prepare() {
        cast.prepare();
    }

    /** The session that speaks for an account. A hand-over has two, of which the other is still waiting or has retired. */
    Optional<Peer> sessionOf(Account account) {
        return peers.values().stream()
                .filter(peer -> peer.isInCharge() && peer.account().equals(account))
                .findFirst();
    }

    void endAllSessions() {
        peers.values().forEach(Peer::close);
    }

    @Override
    public void receive(byte[] datagram, InetSocketAddress from) {
        Peer peer = peers.get(from);
        if (datagram.length > 0 && datagram[0] == Datagram.HANDSHAKE) {
            if (peer == null || !peer.link().answerIfRepeated(datagram)) {
                Malformed.dropping("a handshake", () -> greet(datagram, from));
            }
        } else if (peer != null) {
            atOwnRisk(peer, () -> peer.receive(datagram));
        }
    }

    @Override
    public boolean tick() {
        long now = network.now();
        realm.advance(Math.min(now - lastTick, LONGEST_STEP));
        lastTick = now;
        Realm.News news = realm.takeNews();
        for (Peer peer : peers.values()) {
            atOwnRisk(peer, () -> peer.tick(news));
        }
        peers.values().removeIf(peer -> peer.link().isGone());
        ticking = !peers.isEmpty();
        return ticking;
    }

    private void greet(byte[] datagram, InetSocketAddress from) {
        Consumer<byte[]> wire = bytes -> port.send(bytes, from);
        Greeting greeting = Greeting.read(datagram, tickets, options.dialect());
        if (greeting instanceof Greeting.Refused refused) {
            wire.accept(refused.reply());
            return;
        }
        var valid = (Greeting.Valid) greeting;
        Account account = valid.ticket().account();
        Optional<Peer> earlier = sessionOf(account);
        Optional<Peer> predecessor = earlier.filter(peer -> peer.hasOffered(valid.ticket()));
        if (predecessor.isEmpty()
                && earlier.filter(peer -> peer.link().isLively()).isPresent()) {
            wire.accept(Greeting.Refused.because(Handshake.ALREADY_LOGGED_IN).reply());
            return;
        }
        tickets.spend(valid.ticket());
        var peer =
                new Peer(account, new PeerLink(wire, datagram, valid.cipher(), realm::now), cast, tickets, address());
        Optional.ofNullable(peers.put(from, peer)).ifPresent(Peer::forget);
        if (predecessor.isPresent()) {
            predecessor.get().expect(peer);
        } else {
            earlier.ifPresent(Peer::close);
            peer.takeCharge(Optional.empty());
        }
        if (!ticking) {
            ticking = true;
            lastTick = network.now();
            network.drive(this);
        }
    }

    /** A bug that one client meets ends that session alone, and is then the network's to report. */
    private static void atOwnRisk(Peer peer, Runnable step) {
        try {
            step.run();
        } catch (RuntimeException e) {
            peer.close();
            throw e;
        }
    }
}
