package cairn.tools.postgres;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;

/** A relay to a loopback port that delays the bytes, counts round trips, and can drop a connection at a chosen one. */
public final class SlowLink implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 100, InetAddress.getLoopbackAddress());
    private final int serverPort;
    private final Duration oneWay;
    private final AtomicInteger turns = new AtomicInteger();
    private volatile int dropAtTurn = -1;

    public SlowLink(int serverPort, Duration roundTrip) throws IOException {
        this.serverPort = serverPort;
        oneWay = roundTrip.dividedBy(2);
        start(this::accept);
    }

    /** The same role and database, by way of this link. */
    public PostgresAddress to(PostgresAddress direct) {
        return new PostgresAddress(
                direct.user(), direct.host(), listener.getLocalPort(), direct.database(), direct.options());
    }

    /** Since the last call. */
    public int roundTrips() {
        return turns.getAndSet(0) / 2;
    }

    /** Counts from now. An odd turn loses a request, and an even one the answer to a request that arrived. */
    public void dropAtTurn(int turn) {
        turns.set(0);
        dropAtTurn = turn;
    }

    private void accept() {
        while (!listener.isClosed()) {
            try {
                connect(listener.accept());
            } catch (IOException closed) {
                return;
            }
        }
    }

    private void connect(Socket client) {
        try {
            Socket server = new Socket(InetAddress.getLoopbackAddress(), serverPort);
            client.setTcpNoDelay(true);
            server.setTcpNoDelay(true);
            AtomicBoolean clientSpokeLast = new AtomicBoolean();
            start(() -> relay(client, server, true, clientSpokeLast));
            start(() -> relay(server, client, false, clientSpokeLast));
        } catch (IOException serverIsDown) {
            hangUp(client);
        }
    }

    private void relay(Socket from, Socket to, boolean fromClient, AtomicBoolean clientSpokeLast) {
        ScheduledExecutorService wire = Executors.newSingleThreadScheduledExecutor();
        byte[] buffer = new byte[1 << 16];
        try {
            for (int length; (length = from.getInputStream().read(buffer)) > 0; ) {
                if (clientSpokeLast.getAndSet(fromClient) != fromClient && turns.incrementAndGet() == dropAtTurn) {
                    break;
                }
                byte[] bytes = Arrays.copyOf(buffer, length);
                later(wire, () -> send(bytes, to));
            }
        } catch (IOException closed) {
            // The same as the end of the stream.
        }
        later(wire, () -> hangUp(from, to));
        wire.shutdown();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The tasks throw nothing.
    private void later(ScheduledExecutorService wire, Runnable task) {
        wire.schedule(task, oneWay.toNanos(), TimeUnit.NANOSECONDS);
    }

    private static void send(byte[] bytes, Socket to) {
        try {
            to.getOutputStream().write(bytes);
        } catch (IOException closed) {
            hangUp(to);
        }
    }

    private static void hangUp(Socket... sockets) {
        for (Socket socket : sockets) {
            try {
                socket.close();
            } catch (IOException closed) {
                // That was the aim.
            }
        }
    }

    private static void start(Runnable work) {
        Thread thread = new Thread(work, "slow-link");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }
}
