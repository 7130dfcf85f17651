package cairn.session.wire;

import cairn.session.internal.wire.Nanos;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.concurrent.Executor;

/**
 * All that a state machine needs of the outside: datagrams, time and one thread, whether real or simulated.
 *
 * <p>{@link #execute} runs a task on that thread and may be called from any other. The rest is for that thread alone,
 * and so are all callbacks.
 */
public interface Network extends Executor {
    /** The pace of {@link Machine#tick}. */
    long TICK = 10 * Nanos.MILLISECOND;

    /** In nanoseconds, from an arbitrary origin. */
    long now();

    /** The time of day in milliseconds. Unlike {@link #now} on some systems, it goes on while the computer sleeps. */
    default long wallClockMillis() {
        return now() / Nanos.MILLISECOND;
    }

    /** Ticks a machine until it has finished. */
    void drive(Machine machine);

    /** A port that talks to one peer, and learns when that peer's port is closed. */
    Port connect(InetSocketAddress peer, Receiver receiver) throws IOException;

    /** A port that talks to anyone. Port number 0 picks a free one. */
    Port listen(InetSocketAddress address, Receiver receiver) throws IOException;

    interface Machine {
        /** Does what is due, and returns whether there will be more. */
        boolean tick();
    }

    interface Port {
        InetSocketAddress address();

        /** Like any datagram, it may be lost without a word. */
        void send(byte[] datagram, InetSocketAddress to);

        void close();
    }

    interface Receiver {
        void receive(byte[] datagram, InetSocketAddress from);

        /** Nothing is listening at the peer of a connected port. */
        default void unreachable() {}
    }
}
