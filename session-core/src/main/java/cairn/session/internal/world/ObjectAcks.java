package cairn.session.internal.world;

import static cairn.session.internal.wire.Nanos.MILLISECOND;

import cairn.mapfile.internal.binary.ByteWriter;
import cairn.session.internal.wire.Datagram;
import cairn.session.internal.wire.ProtocolLimits;
import com.google.common.collect.Lists;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Acknowledges object records, holding back a little so that one entry can cover several. */
final class ObjectAcks {
    private static final long AFTER_NEWEST = 80 * MILLISECOND;
    private static final long AFTER_FIRST = 500 * MILLISECOND;
    private static final int PER_DATAGRAM = 125;

    private record Owed(long id, int frame, long first, long newest) {
        Owed and(Owed later) {
            return later.frame > frame ? new Owed(id, later.frame, first, later.newest) : this;
        }

        boolean isDue(long now) {
            return now - newest >= AFTER_NEWEST || now - first >= AFTER_FIRST;
        }
    }

    private final Consumer<ByteWriter> wire;
    private final Map<Long, Owed> owed = new LinkedHashMap<>();

    ObjectAcks(Consumer<ByteWriter> wire) {
        this.wire = wire;
    }

    void owe(long id, int frame, long now) {
        owed.merge(id, new Owed(id, frame, now, now), Owed::and);
        if (owed.size() >= ProtocolLimits.OBJECTS) {
            send(List.copyOf(owed.values()));
        }
    }

    void tick(long now) {
        if (!owed.isEmpty()) {
            send(owed.values().stream().filter(ack -> ack.isDue(now)).toList());
        }
    }

    private void send(List<Owed> due) {
        for (List<Owed> batch : Lists.partition(due, PER_DATAGRAM)) {
            ByteWriter out = Datagram.begin(Datagram.OBJECT_ACK);
            for (Owed ack : batch) {
                out.i32((int) ack.id()).i32(ack.frame());
                owed.remove(ack.id());
            }
            wire.accept(out);
        }
    }
}
