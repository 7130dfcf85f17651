package cairn.session.internal.socket;

import cairn.session.internal.wire.Nanos;
import cairn.session.wire.Network;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Inet4Address;
import java.net.InetSocketAddress;
import java.net.PortUnreachableException;
import java.net.SocketAddress;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** The real {@link Network}: one daemon thread that serves any number of UDP sockets. */
public final class SocketLoop implements Network {
    private static final int LARGEST_DATAGRAM = 0x10000;
    private static final int RECEIVE_BUFFER_BYTES = 1 << 20;
    /** So that one flooded socket cannot starve the rest. */
    private static final int DATAGRAMS_PER_TURN = 256;

    private final Selector selector;
    private final Thread thread;
    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
    private final List<Machine> machines = new ArrayList<>();
    private final ByteBuffer buffer = ByteBuffer.allocateDirect(LARGEST_DATAGRAM);
    private long lastTick = now();
    private boolean stopping;
    private long stopAt;

    private SocketLoop(String threadName) throws IOException {
        selector = Selector.open();
        thread = new Thread(this::run, threadName);
        thread.setDaemon(true);
    }

    public static SocketLoop start(String threadName) {
        try {
            var loop = new SocketLoop(threadName);
            loop.thread.start();
            return loop;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Blocks until every machine has finished or the time is up, then closes every socket. For any other thread. */
    public void stopWhenDone(Duration patience) {
        execute(() -> {
            stopping = true;
            stopAt = now() + patience.toNanos();
        });
        Uninterruptibles.joinUninterruptibly(thread);
    }

    @Override
    public void execute(Runnable task) {
        tasks.add(task);
        selector.wakeup();
    }

    @Override
    public long now() {
        return System.nanoTime();
    }

    @Override
    public long wallClockMillis() {
        return System.currentTimeMillis();
    }

    @Override
    public void drive(Machine machine) {
        machines.add(machine);
    }

    @Override
    public Port connect(InetSocketAddress peer, Receiver receiver) throws IOException {
        return open(peer, receiver, channel -> channel.connect(peer));
    }

    @Override
    public Port listen(InetSocketAddress address, Receiver receiver) throws IOException {
        return open(address, receiver, channel -> channel.bind(address));
    }

    private interface Setup {
        DatagramChannel applyTo(DatagramChannel channel) throws IOException;
    }

    private Port open(InetSocketAddress address, Receiver receiver, Setup setup) throws IOException {
        DatagramChannel channel = address.getAddress() instanceof Inet4Address
                ? DatagramChannel.open(StandardProtocolFamily.INET)
                : DatagramChannel.open();
        try {
            channel.setOption(StandardSocketOptions.SO_RCVBUF, RECEIVE_BUFFER_BYTES)
                    .configureBlocking(false);
            var port = new UdpPort(setup.applyTo(channel), receiver);
            channel.register(selector, SelectionKey.OP_READ, port);
            return port;
        } catch (IOException | RuntimeException e) {
            channel.close();
            throw new IOException(e.getMessage(), e);
        }
    }

    private void run() {
        try (selector) {
            while (!stopping || (!machines.isEmpty() && now() - stopAt < 0)) {
                selector.select(key -> survive(((UdpPort) key.attachment())::receive), millisToNextTick());
                for (Runnable task = tasks.poll(); task != null; task = tasks.poll()) {
                    survive(task);
                }
                if (now() - lastTick >= TICK) {
                    lastTick = now();
                    List.copyOf(machines).forEach(machine -> survive(() -> tick(machine)));
                }
            }
            List.copyOf(selector.keys()).forEach(key -> ((UdpPort) key.attachment()).close());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void tick(Machine machine) {
        if (!machine.tick()) {
            machines.remove(machine);
        }
    }

    /** A timeout of 0 makes the selector wait until it is woken. */
    private long millisToNextTick() {
        return machines.isEmpty() ? 0 : 1 + Math.max(0, lastTick + TICK - now()) / Nanos.MILLISECOND;
    }

    /** A bug met by one account is reported, and must not take the others offline. */
    private void survive(Runnable step) {
        try {
            step.run();
        } catch (RuntimeException e) {
            thread.getUncaughtExceptionHandler().uncaughtException(thread, e);
        }
    }

    private final class UdpPort implements Port {
        private final DatagramChannel channel;
        private final Receiver receiver;
        private final InetSocketAddress address;

        UdpPort(DatagramChannel channel, Receiver receiver) throws IOException {
            this.channel = channel;
            this.receiver = receiver;
            this.address = (InetSocketAddress) channel.getLocalAddress();
        }

        @Override
        public InetSocketAddress address() {
            return address;
        }

        @Override
        public void send(byte[] datagram, InetSocketAddress to) {
            try {
                channel.send(ByteBuffer.wrap(datagram), to);
            } catch (IOException e) {
                failed(e);
            }
        }

        void receive() {
            try {
                for (int i = 0; i < DATAGRAMS_PER_TURN && channel.isOpen(); i++) {
                    SocketAddress from = channel.receive(buffer.clear());
                    if (from == null) {
                        return;
                    }
                    var datagram = new byte[buffer.flip().remaining()];
                    buffer.get(datagram);
                    receiver.receive(datagram, (InetSocketAddress) from);
                }
            } catch (IOException e) {
                failed(e);
            }
        }

        @Override
        public void close() {
            try {
                channel.close();
            } catch (IOException e) {
                failed(e);
            }
        }

        /** Any other failure is a lost datagram, which the protocol survives or notices. */
        private void failed(IOException cause) {
            if (cause instanceof PortUnreachableException) {
                execute(receiver::unreachable);
            }
        }
    }
}
