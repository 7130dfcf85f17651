package cairn.testkit.server.feed;

import static cairn.session.internal.wire.Nanos.MILLISECOND;
import static cairn.session.internal.wire.Nanos.SECOND;

import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.session.internal.wire.Datagram;
import cairn.session.internal.wire.Fragments;
import cairn.session.internal.wire.Handshake;
import cairn.session.internal.wire.Malformed;
import cairn.session.internal.wire.Message;
import cairn.session.internal.wire.ReliableStream;
import cairn.session.internal.wire.SessionCipher;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** The transport of one accepted session: its cipher, its reliable stream, its timeouts and its closing. */
public final class ClientLink {
    /** Two missed heartbeats, after which a new login may take the account. */
    private static final long QUIET = 12 * SECOND;

    private static final long GONE = 60 * SECOND;
    private static final long GOODBYE_INTERVAL = 500 * MILLISECOND;
    private static final int GOODBYES = 5;

    public interface Listener {
        void message(Message message);

        void datagram(int type, ByteReader body);
    }

    private enum State {
        OPEN,
        CLOSING,
        GONE
    }

    private final Consumer<byte[]> wire;
    private final byte[] handshake;
    private final Optional<SessionCipher> cipher;
    private final LongSupplier clock;
    private final ReliableStream stream = new ReliableStream(this::send, Datagram.PAYLOAD_BYTES);

    private State state = State.OPEN;
    private long lastHeard;
    private long nextGoodbye;
    private int goodbyes;

    /** Tells the client that its handshake was accepted. */
    public ClientLink(Consumer<byte[]> wire, byte[] handshake, Optional<SessionCipher> cipher, LongSupplier clock) {
        this.wire = wire;
        this.handshake = handshake;
        this.cipher = cipher;
        this.clock = clock;
        accept();
    }

    public boolean isOpen() {
        return state == State.OPEN;
    }

    public boolean isGone() {
        return state == State.GONE;
    }

    public boolean wasHeardLately() {
        return clock.getAsLong() - lastHeard < QUIET;
    }

    public boolean isConfirmed() {
        return stream.isConfirmed();
    }

    /** A client that repeats its handshake has missed the answer. */
    public boolean answerIfRepeated(byte[] datagram) {
        boolean repeated = Arrays.equals(datagram, handshake);
        if (repeated && isOpen()) {
            accept();
        }
        return repeated;
    }

    /** Goes out on the next tick. */
    public void send(Message message) {
        Fragments.split(message).forEach(stream::send);
    }

    public void send(ByteWriter datagram) {
        byte[] plain = datagram.toByteArray();
        wire.accept(cipher.isPresent() ? cipher.get().wrap(plain) : plain);
    }

    public void receive(byte[] datagram, Listener listener) {
        Malformed.dropping("a datagram", () -> unseal(datagram).ifPresent(plain -> dispatch(plain, listener)));
    }

    public void close() {
        if (isOpen()) {
            state = State.CLOSING;
        }
    }

    public void forget() {
        state = State.GONE;
    }

    public void tick() {
        long now = clock.getAsLong();
        if (isOpen()) {
            stream.tick(now);
            // No close is sent, so a client that is still there sees a lost connection and not a logout.
            if (stream.isLost(now) || now - lastHeard >= GONE) {
                forget();
            }
        } else if (state == State.CLOSING && now >= nextGoodbye) {
            send(Datagram.begin(Datagram.CLOSE));
            nextGoodbye = now + GOODBYE_INTERVAL;
            if (++goodbyes == GOODBYES) {
                forget();
            }
        }
    }

    private void accept() {
        lastHeard = clock.getAsLong();
        send(Datagram.begin(Datagram.HANDSHAKE).u8(Handshake.ACCEPTED));
    }

    private Optional<ByteReader> unseal(byte[] datagram) {
        var in = new ByteReader(datagram);
        if (cipher.isEmpty()) {
            return Optional.of(in);
        }
        return in.u8() == Datagram.SEALED ? cipher.get().open(in).map(ByteReader::new) : Optional.empty();
    }

    private void dispatch(ByteReader in, Listener listener) {
        int type = in.u8();
        lastHeard = clock.getAsLong();
        if (type == Datagram.CLOSE) {
            if (isOpen()) {
                send(Datagram.begin(Datagram.CLOSE));
            }
            forget();
        } else if (isOpen()) {
            switch (type) {
                case Datagram.RELIABLE ->
                    stream.receive(in, lastHeard)
                            .forEach(message -> Malformed.dropping("a message", () -> listener.message(message)));
                case Datagram.ACK -> stream.receiveAck(in);
                default -> listener.datagram(type, in);
            }
        }
    }
}
