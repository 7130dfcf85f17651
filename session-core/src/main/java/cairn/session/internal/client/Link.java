package cairn.session.internal.client;

import static cairn.session.internal.wire.Nanos.MILLISECOND;
import static cairn.session.internal.wire.Nanos.SECOND;

import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.session.internal.wire.Datagram;
import cairn.session.internal.wire.Handshake;
import cairn.session.internal.wire.Malformed;
import cairn.session.internal.wire.Message;
import cairn.session.internal.wire.ProtocolLimits;
import cairn.session.internal.wire.ReliableStream;
import cairn.session.internal.wire.SessionCipher;
import cairn.session.protocol.Ending;
import cairn.session.wire.Network;
import java.io.IOException;
import java.net.InetSocketAddress;
import org.jspecify.annotations.Nullable;

/** One UDP connection: its handshake, cipher, reliable stream, heartbeats and closing. */
final class Link implements Network.Receiver {
    private static final int TRIES = 5;
    private static final long HANDSHAKE_INTERVAL = 2 * SECOND;
    private static final long CLOSE_INTERVAL = 500 * MILLISECOND;
    private static final long HEARTBEAT_INTERVAL = 5 * SECOND;

    /** An idle server is silent too, so after this much silence it is sent a message that it must acknowledge. */
    private static final long PROBE_AFTER = 4 * SECOND;

    private static final long QUIET_AFTER = 3 * SECOND;

    /** A longer gap between two ticks means that the computer was asleep, and the server has probably given up. */
    private static final long SLEEP_GAP_MILLIS = 15_000;

    private static final long PATIENCE_AFTER_SLEEP = 4 * SECOND;

    interface Listener {
        void accepted();

        /** The handshake failed with one of the codes of {@link Handshake}; nothing follows. */
        void refused(int code, String reason);

        void message(Message message);

        void datagram(int type, ByteReader body);

        /** Nothing follows. */
        void ended(Ending ending, String message);
    }

    /** How far the check that follows a sleep has got. */
    private enum WakeCheck {
        NONE,
        PROBE_DUE,
        AWAITING_ACK
    }

    private enum State {
        GREETING,
        OPEN,
        CLOSING,
        CLOSED
    }

    private final Network network;
    private final HandshakeAttempt attempt;
    private final Listener listener;
    private final ReliableStream stream = new ReliableStream(this::send, 0);
    private Network.@Nullable Port port;
    private State state = State.GREETING;
    private int tries;
    private long lastSent;
    private long lastHeard;
    private long lastTickMillis;
    private WakeCheck wakeCheck = WakeCheck.NONE;
    private long wokeAt;
    private Ending ending = Ending.LOGGED_OUT;
    private String endMessage = "";

    Link(Network network, HandshakeAttempt attempt, Listener listener) {
        this.network = network;
        this.attempt = attempt;
        this.listener = listener;
    }

    boolean isOpen() {
        return state == State.OPEN;
    }

    boolean isClosed() {
        return state == State.CLOSED;
    }

    /** Whether to send a message now, only to see if the server still acknowledges. */
    boolean needsProbe() {
        return wakeCheck == WakeCheck.PROBE_DUE || (stream.isConfirmed() && network.now() - lastHeard >= PROBE_AFTER);
    }

    /** Whether an acknowledgement is overdue, so that the server may be gone. */
    boolean isQuiet() {
        long now = network.now();
        return wakeCheck != WakeCheck.NONE || Math.min(stream.longestWait(now), now - lastHeard) >= QUIET_AFTER;
    }

    boolean hasHeardSince(long time) {
        return lastHeard - time >= 0;
    }

    void giveUp() {
        send(Datagram.begin(Datagram.CLOSE));
        end(Ending.LOST, "the server has stopped answering");
    }

    void send(Message message) {
        if (isOpen()) {
            stream.send(message);
            wakeCheck = wakeCheck == WakeCheck.PROBE_DUE ? WakeCheck.AWAITING_ACK : wakeCheck;
            stream.tick(network.now());
        }
    }

    void send(ByteWriter datagram) {
        byte[] bytes = datagram.toByteArray();
        if (bytes[0] != Datagram.MAP_REQUEST) {
            lastSent = network.now();
        }
        SessionCipher cipher = attempt.cipher();
        transmit(cipher == null ? bytes : cipher.wrap(bytes));
    }

    /** Sends CLOSE, even if the handshake has had no answer yet: the server may have accepted it. */
    void close(Ending why, String message) {
        if (state == State.GREETING || state == State.OPEN) {
            ending = why;
            endMessage = message;
            state = State.CLOSING;
            tries = 0;
            tick();
        }
    }

    void tick() {
        long now = network.now();
        switch (state) {
            case GREETING -> greet(now);
            case OPEN -> keepAlive(now);
            case CLOSING -> sendClose(now);
            case CLOSED -> {}
        }
    }

    private void greet(long now) {
        if (tries > 0 && now - lastSent < HANDSHAKE_INTERVAL) {
            return;
        }
        if (tries++ == TRIES) {
            refuse(Handshake.NO_ANSWER, "");
            return;
        }
        try {
            port = port == null ? network.connect(attempt.host(), this) : port;
            lastSent = now;
            transmit(attempt.greeting());
        } catch (IOException noRoute) {
            refuse(Handshake.NO_ANSWER, "");
        }
    }

    private void keepAlive(long now) {
        stream.tick(now);
        watchForSleep(now);
        if (stream.isLost(now)
                || stream.unconfirmed() > ProtocolLimits.UNACKNOWLEDGED_MESSAGES
                || (wakeCheck != WakeCheck.NONE && now - wokeAt >= PATIENCE_AFTER_SLEEP)) {
            giveUp();
        } else if (now - lastSent >= HEARTBEAT_INTERVAL) {
            send(Datagram.begin(Datagram.HEARTBEAT));
        }
    }

    /** Datagrams from before the sleep may still be queued, so only a new acknowledgement shows that the link lives. */
    private void watchForSleep(long now) {
        long millis = network.wallClockMillis();
        if (millis - lastTickMillis >= SLEEP_GAP_MILLIS) {
            wakeCheck = WakeCheck.PROBE_DUE;
            wokeAt = now;
        } else if (wakeCheck == WakeCheck.AWAITING_ACK && stream.isConfirmed()) {
            wakeCheck = WakeCheck.NONE;
        }
        lastTickMillis = millis;
    }

    private void sendClose(long now) {
        if (tries > 0 && now - lastSent < CLOSE_INTERVAL) {
            return;
        }
        if (tries++ == TRIES || port == null) {
            end(ending, endMessage);
        } else {
            send(Datagram.begin(Datagram.CLOSE));
        }
    }

    @Override
    public void receive(byte[] datagram, InetSocketAddress from) {
        guard(() -> Malformed.dropping("a datagram", () -> unseal(new ByteReader(datagram))));
    }

    /** Runs a step, and closes this session alone if it throws. */
    void guard(Runnable step) {
        try {
            step.run();
        } catch (ProtocolLimits.Exceeded e) {
            close(Ending.BROKEN, String.valueOf(e.getMessage()));
        } catch (RuntimeException e) {
            close(Ending.BROKEN, "the server sent something that could not be handled: " + e);
        }
    }

    @Override
    public void unreachable() {
        switch (state) {
            case GREETING -> refuse(Handshake.NO_ANSWER, "");
            case OPEN -> end(Ending.LOST, "the server has gone away");
            case CLOSING -> end(ending, endMessage);
            case CLOSED -> {}
        }
    }

    private void unseal(ByteReader in) {
        int type = in.u8();
        SessionCipher cipher = attempt.cipher();
        if (cipher == null) {
            dispatch(type, in);
        } else if (type == Datagram.SEALED) {
            cipher.open(in).map(ByteReader::new).ifPresent(inner -> dispatch(inner.u8(), inner));
        } else if (type == Datagram.HANDSHAKE && state == State.GREETING) {
            // This reply is not authenticated, so it may refuse the handshake but not accept it.
            refuseUnlessAccepted(in.u8(), in);
        }
    }

    private void dispatch(int type, ByteReader body) {
        lastHeard = network.now();
        if (state == State.OPEN) {
            handle(type, body);
        } else if (state == State.CLOSING && type == Datagram.CLOSE) {
            end(ending, endMessage);
        } else if (state == State.GREETING && type == Datagram.HANDSHAKE) {
            refuseUnlessAccepted(body.u8(), body);
            if (state == State.GREETING) {
                state = State.OPEN;
                lastTickMillis = network.wallClockMillis();
                listener.accepted();
            }
        }
    }

    private void handle(int type, ByteReader body) {
        switch (type) {
            case Datagram.RELIABLE -> stream.receive(body, network.now()).forEach(this::deliver);
            case Datagram.ACK -> stream.receiveAck(body);
            case Datagram.CLOSE -> {
                send(Datagram.begin(Datagram.CLOSE));
                end(Ending.ENDED_BY_SERVER, "the server ended the session");
            }
            default -> listener.datagram(type, body);
        }
    }

    private void deliver(Message message) {
        if (isOpen()) {
            Malformed.dropping("a message", () -> listener.message(message));
        }
    }

    private void refuseUnlessAccepted(int code, ByteReader body) {
        if (code != Handshake.ACCEPTED) {
            refuse(code, code == Handshake.REFUSED && body.hasRemaining() ? body.str() : "");
        }
    }

    private void refuse(int code, String reason) {
        release();
        listener.refused(code, reason);
    }

    private void end(Ending why, String message) {
        release();
        listener.ended(why, message);
    }

    private void release() {
        state = State.CLOSED;
        if (port != null) {
            port.close();
            port = null;
        }
    }

    private void transmit(byte[] datagram) {
        if (port != null) {
            port.send(datagram, attempt.host());
        }
    }
}
