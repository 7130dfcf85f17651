package cairn.testkit.link;

import cairn.session.wire.Network;
import java.net.BindException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Network} with no sockets, whose time passes only in {@link #advance}. Its thread is whichever calls that.
 * The same seed and the same calls give the same run, and a callback's exception reaches the caller.
 */
public final class VirtualNetwork implements Network {
    private static final int FIRST_PORT = 1024;

    private final RandomGenerator random;
    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
    private final TaskSchedule deliveries = new TaskSchedule();
    private final List<Machine> machines = new ArrayList<>();
    private final Map<InetSocketAddress, VirtualPort> ports = new HashMap<>();
    private LinkFaults faults;
    private int nextPort = FIRST_PORT;
    private volatile long now;
    private long target;

    public VirtualNetwork(LinkFaults faults, long seed) {
        this.faults = faults;
        this.random = new SplittableRandom(seed);
    }

    /** Applies to the datagrams sent from now on. */
    public void setFaults(LinkFaults faults) {
        this.faults = faults;
    }

    /** Time passes in whole ticks; a remainder is carried over to the next call. */
    public void advance(Duration time) {
        target += time.toNanos();
        for (long next = now + TICK; next <= target; next += TICK) {
            now = next;
            runTasks();
            deliveries.runUntil(next);
            runTasks();
            for (Machine machine : List.copyOf(machines)) {
                if (!machine.tick()) {
                    machines.remove(machine);
                }
            }
        }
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
    public Port connect(InetSocketAddress peer, Receiver receiver) {
        return open(new InetSocketAddress(peer.getAddress(), nextPort++), receiver, peer);
    }

    @Override
    public Port listen(InetSocketAddress address, Receiver receiver) throws BindException {
        if (ports.containsKey(address)) {
            throw new BindException(address + " is in use");
        }
        int number = address.getPort() == 0 ? nextPort++ : address.getPort();
        return open(new InetSocketAddress(address.getAddress(), number), receiver, null);
    }

    private Port open(InetSocketAddress address, Receiver receiver, @Nullable InetSocketAddress peer) {
        var port = new VirtualPort(address, receiver, peer);
        ports.put(address, port);
        return port;
    }

    private void runTasks() {
        for (Runnable task = tasks.poll(); task != null; task = tasks.poll()) {
            task.run();
        }
    }

    private final class VirtualPort implements Port {
        private final InetSocketAddress address;
        private final Receiver receiver;
        private final @Nullable InetSocketAddress peer;

        VirtualPort(InetSocketAddress address, Receiver receiver, @Nullable InetSocketAddress peer) {
            this.address = address;
            this.receiver = receiver;
            this.peer = peer;
        }

        @Override
        public InetSocketAddress address() {
            return address;
        }

        @Override
        public void send(byte[] datagram, InetSocketAddress to) {
            for (int copies = isOpen() ? faults.copies(random) : 0; copies > 0; copies--) {
                byte[] copy = datagram.clone();
                // Never within the same tick, so that two ends answering each other cannot stop the clock.
                deliveries.at(now + Math.max(1, faults.delayNanos(random)), () -> deliver(copy, to));
            }
        }

        @Override
        public void close() {
            ports.remove(address, this);
        }

        private boolean isOpen() {
            return ports.get(address) == this;
        }

        private void deliver(byte[] datagram, InetSocketAddress to) {
            VirtualPort destination = ports.get(to);
            if (destination != null && (destination.peer == null || destination.peer.equals(address))) {
                destination.receiver.receive(datagram, address);
            } else if (peer != null && isOpen()) {
                receiver.unreachable();
            }
        }
    }
}
