package cairn.testkit.server.feed;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.session.internal.wire.Datagram;
import cairn.session.internal.wire.Message;
import cairn.testkit.server.rules.GameState;
import cairn.testkit.server.rules.MutableGround;
import com.google.common.hash.Hashing;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Answers one client's requests for grids, and tells it which to forget or to ask for again. */
public final class GroundFeed {
    private static final int KEPT_RADIUS = 2;

    /** Wider than what is kept, for a client that has fallen behind its character. */
    private static final int SERVED_RADIUS = 3;

    private static final int MAX_PAYLOAD_BYTES = 0xffff;

    private final GameState state;
    private final GridEncoder encoder;
    private final RemoteUi ui;
    private final Consumer<ByteWriter> wire;
    private final Duration lateGrids;
    private final Map<SessionGrid, SegmentGrid> lateAnswers = new HashMap<>();
    private final Set<SessionGrid> asked = new HashSet<>();
    private long lateAnswersUntil;
    private ClientFrame frame;

    public GroundFeed(
            GameState state,
            GridEncoder encoder,
            RemoteUi ui,
            Consumer<ByteWriter> wire,
            Duration lateGrids,
            ClientFrame frame) {
        this.state = state;
        this.encoder = encoder;
        this.ui = ui;
        this.wire = wire;
        this.lateGrids = lateGrids;
        this.frame = frame;
    }

    public void answer(SessionGrid wanted, SessionGrid character) {
        SegmentGrid lateAnswer = lateAnswers.remove(wanted);
        if (lateAnswer != null && state.now() < lateAnswersUntil) {
            send(wanted, lateAnswer);
        }
        if (isServed(wanted, character)) {
            asked.add(wanted);
            send(wanted, frame.toWorld(wanted));
        }
    }

    /** Whether a client that asks for ground has yet to ask for the grid under its character. */
    public boolean isBehind(SessionGrid character) {
        return !asked.isEmpty() && !asked.contains(character);
    }

    public void trimAround(SessionGrid character) {
        asked.removeIf(grid -> !isServed(grid, character));
        ByteWriter out = new ByteWriter().u8(Message.TRIM);
        write(out, character.plus(-KEPT_RADIUS, -KEPT_RADIUS));
        write(out, character.plus(KEPT_RADIUS, KEPT_RADIUS));
        ui.send(Message.MAP_CHANGE, out);
    }

    /**
     * A late grid does harm only if it meets a request for its coordinate, so each is held back until one comes.
     *
     * @param character where the character was, in the old frame
     */
    public void rebase(ClientFrame next, SessionGrid character) {
        lateAnswers.clear();
        lateAnswersUntil = state.now() + lateGrids.toNanos();
        boolean all = state.random().nextBoolean();
        for (SegmentGrid old : MutableGround.around(frame.toWorld(character))) {
            if (all || state.random().nextBoolean()) {
                lateAnswers.put(frame.toSession(old), old);
            }
        }
        frame = next;
        trimAll();
    }

    public void trimAll() {
        asked.clear();
        ui.send(Message.MAP_CHANGE, new ByteWriter().u8(Message.TRIM_ALL));
    }

    public void tick(List<SegmentGrid> changed, SessionGrid character) {
        for (SegmentGrid grid : changed) {
            SessionGrid at = frame.toSession(grid);
            if (grid.segment().equals(frame.origin().segment()) && isServed(at, character)) {
                ui.send(Message.MAP_CHANGE, write(new ByteWriter().u8(Message.GRID_CHANGED), at));
            }
        }
    }

    private static boolean isServed(SessionGrid grid, SessionGrid character) {
        return Math.abs((long) grid.x() - character.x()) <= SERVED_RADIUS
                && Math.abs((long) grid.y() - character.y()) <= SERVED_RADIUS;
    }

    private void send(SessionGrid at, SegmentGrid source) {
        state.ground().gridToSend(source).ifPresent(grid -> {
            ByteWriter payload = write(new ByteWriter(), at);
            encoder.write(payload, grid, ui::idOf);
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
