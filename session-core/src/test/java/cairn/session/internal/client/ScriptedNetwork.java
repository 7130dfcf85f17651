package cairn.session.internal.client;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.session.internal.auth.HostPolicy;
import cairn.session.internal.wire.Nanos;
import cairn.session.protocol.ClientOptions;
import cairn.session.protocol.Connection;
import cairn.session.protocol.Event;
import cairn.session.protocol.Login;
import cairn.session.protocol.Secret;
import cairn.session.wire.Network;
import com.google.common.collect.Iterables;
import com.google.common.net.InetAddresses;
import java.net.InetSocketAddress;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.CompletableFuture;

/** A network on a virtual clock, where the test plays every server by hand. */
final class ScriptedNetwork implements Network {
    static final InetSocketAddress HOST = new InetSocketAddress(InetAddresses.forString("127.0.0.1"), 1870);
    static final Secret COOKIE = Secret.random(32, new Random(1));
    static final ClientOptions PLAIN_ALLOWED = new ClientOptions(31, true);

    /** One for each socket that the client has opened. */
    final List<ScriptedServer> peers = new ArrayList<>();

    final Connection connection;
    private final Queue<Runnable> tasks = new ArrayDeque<>();
    private final List<Machine> machines = new ArrayList<>();
    // Close to overflow, since a ticker's origin is arbitrary.
    private static final long START = Long.MAX_VALUE - 2 * Nanos.SECOND;

    private long now = START;
    private long sleptMillis;

    ScriptedNetwork(Login login, ClientOptions options) {
        var hosts = new HostPolicy("127.0.0.1", HOST.getAddress());
        connection = GameConnection.open(
                this, login, options, host -> CompletableFuture.completedFuture(hosts.resolve(host)), new Random(2));
        tick();
    }

    static Login login(boolean encrypted, InetSocketAddress... hosts) {
        return new Login(
                "alice", Optional.empty(), COOKIE, Optional.of("alias").filter(alias -> encrypted), List.of(hosts));
    }

    /** A session that has been accepted, with its opening events and datagrams taken. */
    static ScriptedNetwork connected(boolean encrypted) {
        var stage = new ScriptedNetwork(login(encrypted, HOST), PLAIN_ALLOWED);
        stage.peer().accept(COOKIE);
        assertThat(stage.events()).containsExactly(new Event.Connected(encrypted));
        stage.peer().forget();
        return stage;
    }

    /** The newest. */
    ScriptedServer peer() {
        return Iterables.getLast(peers);
    }

    /** Those since the last call, after a tick. */
    List<Event> events() {
        tick();
        var events = new ArrayList<Event>();
        connection.drain(events::add);
        return events;
    }

    <T extends Event> List<T> events(Class<T> kind) {
        return events().stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    Event.Closed closed() {
        return Iterables.getOnlyElement(events(Event.Closed.class));
    }

    /** Whether the client has let go of every socket and timer. */
    boolean isEmpty() {
        tick();
        return machines.isEmpty() && peers.stream().allMatch(ScriptedServer::isClosed);
    }

    void passMillis(int millis) {
        for (long left = millis * Nanos.MILLISECOND; left > 0; left -= TICK) {
            now += TICK;
            tick();
        }
    }

    /** Moves the time of day alone, as a suspended Linux does. */
    void sleepMillis(long millis) {
        sleptMillis += millis;
    }

    @Override
    public long wallClockMillis() {
        return sleptMillis + (now - START) / Nanos.MILLISECOND;
    }

    /** Takes no time. */
    void tick() {
        while (!tasks.isEmpty()) {
            tasks.remove().run();
        }
        machines.removeIf(machine -> !machine.tick());
    }

    @Override
    public void execute(Runnable task) {
        tasks.add(task);
    }

    @Override
    public long now() {
        return now;
    }

    @Override
    public void drive(Machine machine) {
        machines.add(machine);
    }

    @Override
    public Port connect(InetSocketAddress host, Receiver receiver) {
        peers.add(new ScriptedServer(this, host, receiver));
        return peer();
    }

    @Override
    public Port listen(InetSocketAddress address, Receiver receiver) {
        throw new AssertionError("a client does not listen");
    }
}
