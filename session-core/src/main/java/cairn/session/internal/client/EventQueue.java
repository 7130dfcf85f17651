package cairn.session.internal.client;

import cairn.session.internal.wire.ProtocolLimits;
import cairn.session.protocol.Event;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/**
 * A queue of events, bounded in bytes, for one producer and one consumer. After an overflow it refuses everything but
 * {@link Event.Closed}, since events after a gap would mislead.
 */
final class EventQueue {
    static final String OVERFLOWED = "the server sent more than could be kept up with";

    private static final int MAX_BYTES = 16 << 20;
    private static final int BYTES_PER_EVENT = 192;
    private static final int BYTES_PER_WINDOW_PART = 1024;

    private final Queue<Event> events = new ConcurrentLinkedQueue<>();
    private final AtomicInteger bytes = new AtomicInteger();
    private boolean overflowed;

    /** Returns false if the event was refused, in which case its session must end. */
    boolean offer(Event event) {
        int size = roughSize(event);
        overflowed |= bytes.get() + size > MAX_BYTES;
        if (overflowed && !(event instanceof Event.Closed)) {
            return false;
        }
        bytes.addAndGet(size);
        return events.add(event);
    }

    void drain(Consumer<Event> consumer) {
        for (Event event = events.poll(); event != null; event = events.poll()) {
            bytes.addAndGet(-roughSize(event));
            consumer.accept(event);
        }
    }

    private static int roughSize(Event event) {
        int extra = 0;
        if (event instanceof Event.ObjectChanged changed) {
            extra = Character.BYTES * changed.object().speech().length();
        } else if (event instanceof Event.GridArrived arrived) {
            extra = arrived.grid().sizeInBytes();
        } else if (event instanceof Event.ChatLine line) {
            extra = Character.BYTES * line.text().length();
        } else if (event instanceof Event.Notice notice) {
            extra = Character.BYTES * notice.text().length();
        } else if (event instanceof Event.CharactersOffered offered) {
            extra = Long.BYTES * offered.names().size();
        } else if (event instanceof Event.WindowsChanged changed) {
            extra = changed.windows().stream()
                            .mapToInt(window -> window.parts().size())
                            .sum()
                    * BYTES_PER_WINDOW_PART;
        } else if (event instanceof Event.MenuChanged
                || event instanceof Event.FightChanged
                || event instanceof Event.PartyChanged) {
            extra = ProtocolLimits.LISTED * ProtocolLimits.NAME_CHARS;
        } else if (event instanceof Event.MarkerOffered) {
            extra = ProtocolLimits.MARKER_BYTES;
        }
        return BYTES_PER_EVENT + extra;
    }
}
