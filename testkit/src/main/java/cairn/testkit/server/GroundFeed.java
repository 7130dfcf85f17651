package cairn.testkit.server;

import cairn.mapfile.binary.ByteWriter;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SessionGrid;
import cairn.session.wire.Datagram;
import cairn.session.wire.Message;
import com.google.common.hash.Hashing;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Answers one client's requests for grids, and tells it which to forget or to ask for again. */
final class GroundFeed {
    private static final int KEPT_RADIUS = 2;

    /** Wider than what is kept, for a client that has fallen behind its character. */
    private static final int SERVED_RADIUS = 3;

    private static final int MAX_PAYLOAD_BYTES = 0xffff;

    private final Realm realm;
    private final GridEncoder encoder;
    private final Screen screen;
    private final Consumer<ByteWriter> wire;
    private final Duration lateGrids;
    private final Map<SessionGrid, SegmentGrid> stragglers = new HashMap<>();
    private long stragglersUntil;
    private Frame frame;

    GroundFeed(
            Realm realm,
            GridEncoder encoder,
            Screen screen,
            Consumer<ByteWriter> wire,
            Duration lateGrids,
            Frame frame) {
        this.realm = realm;
        this.encoder = encoder;
        this.screen = screen;
        this.wire = wire;
        this.lateGrids = lateGrids;
        this.frame = frame;
    }

    void answer(SessionGrid wanted, SessionGrid character) {
        SegmentGrid straggler = stragglers.remove(wanted);
        if (straggler != null && realm.now() < stragglersUntil) {
            send(wanted, straggler);
        }
        if (isServed(wanted, character)) {
            send(wanted, frame.toWorld(wanted));
        }
    }

    void trimAround(SessionGrid character) {
        ByteWriter out = new ByteWriter().u8(Message.TRIM);
        write(out, character.plus(-KEPT_RADIUS, -KEPT_RADIUS));
        write(out, character.plus(KEPT_RADIUS, KEPT_RADIUS));
        screen.send(Message.MAP_CHANGE, out);
    }

    /**
     * A late grid does harm only if it meets a request for its coordinate, so each is held back until one comes.
     *
     * @param character where the character was, in the old frame
     */
    void rebase(Frame next, SessionGrid character) {
        stragglers.clear();
        stragglersUntil = realm.now() + lateGrids.toNanos();
        boolean all = realm.random().nextBoolean();
        for (SegmentGrid old : Land.around(frame.toWorld(character))) {
            if (all || realm.random().nextBoolean()) {
                stragglers.put(frame.toSession(old), old);
            }
        }
        frame = next;
        trimAll();
    }

    void trimAll() {
        screen.send(Message.MAP_CHANGE, new ByteWriter().u8(Message.TRIM_ALL));
    }

    void tick(List<SegmentGrid> changed, SessionGrid character) {
        for (SegmentGrid grid : changed) {
            SessionGrid at = frame.toSession(grid);
            if (grid.segment().equals(frame.origin().segment()) && isServed(at, character)) {
                screen.send(Message.MAP_CHANGE, write(new ByteWriter().u8(Message.GRID_CHANGED), at));
            }
        }
    }

    private static boolean isServed(SessionGrid grid, SessionGrid character) {
        return Math.abs((long) grid.x() - character.x()) <= SERVED_RADIUS
                && Math.abs((long) grid.y() - character.y()) <= SERVED_RADIUS;
    }

    private void send(SessionGrid at, SegmentGrid source) {
        realm.land().survey(source).ifPresent(grid -> {
            ByteWriter payload = write(new ByteWriter(), at);
            encoder.write(payload, grid, screen::idOf);
            if (payload.size() <= MAX_PAYLOAD_BYTES) {
                transfer(payload.toByteArray());
            }
        });
    }

    /** The same bytes go under the same transfer id, so a repeated answer fills the gaps that the first one left. */
    private void transfer(byte[] payload) {
        int id = Hashing.crc32().hashBytes(payload).asInt();
        for (int offset = 0; offset < payload.length; offset += Datagram.PAYLOAD_BYTES) {
            int length = Math.min(Datagram.PAYLOAD_BYTES, payload.length - offset);
            wire.accept(Datagram.begin(Datagram.MAP_DATA)
                    .i32(id)
                    .u16(offset)
                    .u16(payload.length)
                    .bytes(payload, offset, length));
        }
    }

    @CanIgnoreReturnValue
    private static ByteWriter write(ByteWriter out, SessionGrid grid) {
        return out.i32(grid.x()).i32(grid.y());
    }
}
