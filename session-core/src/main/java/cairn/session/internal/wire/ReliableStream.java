package cairn.session.internal.wire;

import static cairn.session.internal.wire.Nanos.MILLISECOND;
import static cairn.session.internal.wire.Nanos.SECOND;

import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Numbered messages, delivered once and in order over a link that loses, repeats and reorders. One thread only. */
public final class ReliableStream {
    /** How far either side may run ahead of what the other has confirmed; it bounds the messages held early. */
    private static final int WINDOW = 512;

    private static final int MAX_EARLY_BYTES = 1 << 20;
    private static final int HAS_LENGTH = 0x80;
    private static final int UNKNOWN_TYPE = 0x7f;
    private static final int HEADER_BYTES = 3;
    private static final long ACK_DELAY = 30 * MILLISECOND;
    private static final long PATIENCE = 30 * SECOND;

    private final Consumer<ByteWriter> wire;
    private final int packedBytes;

    private final ArrayDeque<Outgoing> unconfirmed = new ArrayDeque<>();
    private short nextToSend;

    private final Map<Short, Message> early = new HashMap<>();
    private int earlyBytes;
    private short nextToDeliver;
    private boolean ackOwed;
    private long ackOwedSince;

    /** Messages share a datagram up to {@code packedBytes}; with 0, each has its own. */
    public ReliableStream(Consumer<ByteWriter> wire, int packedBytes) {
        this.wire = wire;
        this.packedBytes = packedBytes;
    }

    /** Queues a message for the next {@link #tick}. */
    public void send(Message message) {
        unconfirmed.add(new Outgoing(nextToSend++, message));
    }

    public int unconfirmed() {
        return unconfirmed.size();
    }

    public boolean isConfirmed() {
        return unconfirmed.isEmpty();
    }

    /** How long the oldest unacknowledged message has waited, or 0 if there is none. */
    public long longestWait(long now) {
        Outgoing oldest = unconfirmed.peek();
        return oldest == null || oldest.sends == 0 ? 0 : now - oldest.firstSent;
    }

    /** Whether a message has gone unacknowledged for so long that the other side must be gone. */
    public boolean isLost(long now) {
        return longestWait(now) >= PATIENCE;
    }

    public void receiveAck(ByteReader body) {
        int confirmed = body.u16();
        while (!unconfirmed.isEmpty() && unconfirmed.getFirst().isCoveredBy(confirmed)) {
            unconfirmed.removeFirst();
        }
    }

    /** Takes the body of a reliable datagram, and returns the messages that it lets through. */
    public List<Message> receive(ByteReader body, long now) {
        short number = (short) body.u16();
        boolean repeats = false;
        var delivered = new ArrayList<Message>();
        for (Message message : unpack(body)) {
            short ahead = (short) (number - nextToDeliver);
            repeats |= ahead < 0;
            if (ahead == 0) {
                deliverFrom(message, delivered);
            } else if (ahead > 0 && ahead < WINDOW) {
                hold(number, message);
            }
            number++;
        }
        // A repeat means that the acknowledgement was lost.
        if (!ackOwed && (repeats || !delivered.isEmpty())) {
            ackOwed = true;
            ackOwedSince = now;
        }
        return delivered;
    }

    /** Sends whatever is due. */
    public void tick(long now) {
        if (ackOwed && now - ackOwedSince >= ACK_DELAY) {
            ackOwed = false;
            wire.accept(Datagram.begin(Datagram.ACK).u16(nextToDeliver - 1));
        }
        if (!unconfirmed.isEmpty()) {
            sendDue(now);
        }
    }

    private void deliverFrom(Message first, List<Message> delivered) {
        delivered.add(first);
        for (Message next = early.remove(++nextToDeliver); next != null; next = early.remove(++nextToDeliver)) {
            earlyBytes -= next.payload.length;
            delivered.add(next);
        }
    }

    /** Keeps a message that arrived early. If there is no room it is dropped, and the sender repeats it. */
    private void hold(short number, Message message) {
        if (earlyBytes + message.payload.length <= MAX_EARLY_BYTES && early.putIfAbsent(number, message) == null) {
            earlyBytes += message.payload.length;
        }
    }

    private void sendDue(long now) {
        var run = new ArrayList<Outgoing>();
        int runBytes = 0;
        int seen = 0;
        for (Outgoing outgoing : unconfirmed) {
            if (++seen > WINDOW) {
                break;
            }
            boolean due = outgoing.isDue(now);
            int bytes = HEADER_BYTES + outgoing.message.payload.length;
            if (!due || runBytes + bytes > packedBytes) {
                flush(run);
                runBytes = 0;
            }
            if (due) {
                outgoing.markSent(now);
                run.add(outgoing);
                runBytes += bytes;
            }
        }
        flush(run);
    }

    private void flush(List<Outgoing> run) {
        if (run.isEmpty()) {
            return;
        }
        ByteWriter out = Datagram.begin(Datagram.RELIABLE).u16(run.get(0).number);
        for (int i = 0; i < run.size(); i++) {
            Message message = run.get(i).message;
            if (i == run.size() - 1) {
                out.u8(message.type());
            } else {
                out.u8(message.type() | HAS_LENGTH).u16(message.payload.length);
            }
            out.bytes(message.payload);
        }
        run.clear();
        wire.accept(out);
    }

    /** A message that is cut short keeps its number, as one to skip: refusing it would stall all that follow. */
    private static List<Message> unpack(ByteReader body) {
        var messages = new ArrayList<Message>();
        while (body.hasRemaining()) {
            int head = body.u8();
            int length = (head & HAS_LENGTH) == 0
                    ? body.remaining()
                    : body.remaining() < Short.BYTES ? Integer.MAX_VALUE : body.u16();
            messages.add(
                    length <= body.remaining()
                            ? new Message(head & ~HAS_LENGTH, body.bytes(length))
                            : new Message(UNKNOWN_TYPE, body.rest()));
        }
        return messages;
    }

    private static final class Outgoing {
        final short number;
        final Message message;
        int sends;
        long firstSent;
        long lastSent;

        Outgoing(short number, Message message) {
            this.number = number;
            this.message = message;
        }

        boolean isCoveredBy(int confirmed) {
            return sends > 0 && (short) (confirmed - number) >= 0;
        }

        boolean isDue(long now) {
            int waitMillis = sends < 2 ? 80 : sends < 4 ? 200 : sends < 10 ? 620 : 2000;
            return sends == 0 || now - lastSent >= waitMillis * MILLISECOND;
        }

        void markSent(long now) {
            if (sends++ == 0) {
                firstSent = now;
            }
            lastSent = now;
        }
    }
}
