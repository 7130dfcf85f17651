package cairn.session.internal.world;

import static cairn.session.internal.wire.Nanos.SECOND;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.binary.ByteReader;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Puts grids together from parts that come in any order, twice or overlapping. */
final class GridAssembler {
    private static final long PATIENCE = 10 * SECOND;
    private static final int MAX_OPEN = 64;

    private final Map<Integer, Transfer> open = new LinkedHashMap<>();

    /** Returns the payload that this part completes, if it does. */
    Optional<byte[]> add(ByteReader part, long now) {
        int id = part.i32();
        int offset = part.u16();
        int total = part.u16();
        byte[] data = part.rest();
        if (offset + data.length > total) {
            throw new MapException("a part of a grid lies beyond its end");
        }
        Transfer transfer = open.remove(id);
        if (transfer == null || transfer.payload.length != total) {
            transfer = new Transfer(total);
        }
        System.arraycopy(data, 0, transfer.payload, offset, data.length);
        transfer.received.set(offset, offset + data.length);
        transfer.lastPart = now;
        if (transfer.received.nextClearBit(0) == total) {
            return Optional.of(transfer.payload);
        }
        open.put(id, transfer);
        if (open.size() > MAX_OPEN) {
            open.remove(open.keySet().iterator().next());
        }
        return Optional.empty();
    }

    void expire(long now) {
        if (!open.isEmpty()) {
            open.values().removeIf(transfer -> now - transfer.lastPart >= PATIENCE);
        }
    }

    void clear() {
        open.clear();
    }

    private static final class Transfer {
        final byte[] payload;
        final BitSet received = new BitSet();
        long lastPart;

        Transfer(int length) {
            payload = new byte[length];
        }
    }
}
