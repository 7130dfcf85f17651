package cairn.session.internal.wire;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Cuts a long message into fragments, and puts one together again. Only the server sends them. */
public final class Fragments {
    private static final int MIDDLE = 0x80;
    private static final int LAST = 0x81;
    private static final int MAX_MESSAGE_BYTES = 1 << 20;

    private int type;
    private @Nullable ByteWriter collected;

    /** The message itself, if it fits a datagram. */
    public static List<Message> split(Message message) {
        int total = message.payload.length;
        if (total <= Datagram.PAYLOAD_BYTES) {
            return List.of(message);
        }
        var parts = new ArrayList<Message>();
        for (int start = 0; start < total; start += Datagram.PAYLOAD_BYTES) {
            int length = Math.min(Datagram.PAYLOAD_BYTES, total - start);
            int head = start == 0 ? message.type() : start + length == total ? LAST : MIDDLE;
            parts.add(Message.of(Message.FRAGMENT, new ByteWriter().u8(head).bytes(message.payload, start, length)));
        }
        return parts;
    }

    /** Takes the next fragment, and returns the whole message after its last. */
    public Optional<Message> add(ByteReader fragment) {
        int head = fragment.u8();
        if (head < MIDDLE) {
            type = head;
            collected = new ByteWriter();
        }
        ByteWriter soFar = collected;
        collected = null;
        if (soFar == null || head > LAST) {
            throw new MapException("a fragment belongs to no message");
        }
        if (soFar.size() + fragment.remaining() > MAX_MESSAGE_BYTES) {
            throw new MapException("a message is longer than " + MAX_MESSAGE_BYTES + " bytes");
        }
        soFar.bytes(fragment.rest());
        if (head == LAST) {
            return Optional.of(Message.of(type, soFar));
        }
        collected = soFar;
        return Optional.empty();
    }
}
