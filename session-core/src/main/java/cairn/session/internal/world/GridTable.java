package cairn.session.internal.world;

import static cairn.session.internal.wire.Nanos.SECOND;

import cairn.mapfile.coord.GridBounds;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.session.internal.wire.Datagram;
import cairn.session.internal.wire.Malformed;
import cairn.session.internal.wire.Message;
import cairn.session.protocol.Event;
import cairn.session.protocol.Event.GridArrived;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/**
 * The grids that a session holds and has asked for.
 *
 * <p>Answers travel outside the reliable stream and do not say which request they answer, so one that was under way when
 * its grid changed would be taken for the new ground. A grid that changes soon after being asked for is therefore asked
 * for once more, when any such answer has had time to arrive.
 */
public final class GridTable {
    private static final long REPEAT_INTERVAL = SECOND;
    private static final int SENDS = 4;
    /** The member does not ask for a changed grid itself, so this request is repeated for longer. */
    private static final int SENDS_FOR_A_CHANGE = 30;

    private static final long LONGEST_ANSWER = 5 * SECOND;

    /** For a server that never trims. */
    private static final int KEPT_RADIUS = 3;

    private static final int MAX_HELD = (2 * KEPT_RADIUS + 1) * (2 * KEPT_RADIUS + 1);

    private final LongSupplier clock;
    private final Consumer<ByteWriter> wire;
    private final Consumer<Event> events;
    private final GridDecoder decoder;
    private final GridAssembler assembler = new GridAssembler();
    private final Map<SessionGrid, Request> requests = new LinkedHashMap<>();
    private final Map<SessionGrid, Long> lastAsked = new HashMap<>();
    private final Map<SessionGrid, Long> askAgainAt = new LinkedHashMap<>();
    private final Map<SessionGrid, GridUpdate> awaitingNames = new LinkedHashMap<>();
    private final Map<SessionGrid, GridArrived> held = new HashMap<>();

    public GridTable(LongSupplier clock, ResourceTable resources, Consumer<ByteWriter> wire, Consumer<Event> events) {
        this.clock = clock;
        this.wire = wire;
        this.events = events;
        decoder = new GridDecoder(resources);
    }

    public void request(SessionGrid grid) {
        if (!requests.containsKey(grid)) {
            begin(grid, SENDS);
        }
    }

    public void receivePart(ByteReader part) {
        assembler.add(part, clock.getAsLong()).map(ByteReader::new).ifPresent(this::receivePayload);
    }

    public void receiveChange(ByteReader in) {
        switch (in.u8()) {
            case Message.GRID_CHANGED -> refresh(new SessionGrid(in.i32(), in.i32()));
            case Message.TRIM -> trim(new GridBounds(in.i32(), in.i32(), in.i32(), in.i32()));
            case Message.TRIM_ALL -> rebase();
            default -> {}
        }
    }

    public void resolveWaiting() {
        for (GridUpdate update : List.copyOf(awaitingNames.values())) {
            if (update.isNamed() && awaitingNames.remove(update.at(), update)) {
                Malformed.dropping("a grid", () -> publish(update));
            }
        }
    }

    public void forgetAll() {
        assembler.clear();
        tables().forEach(Map::clear);
    }

    public void tick() {
        long now = clock.getAsLong();
        assembler.expire(now);
        if (lastAsked.isEmpty() && askAgainAt.isEmpty()) {
            return;
        }
        askAgainAt.forEach((grid, due) -> {
            if (now - due >= 0) {
                begin(grid, SENDS_FOR_A_CHANGE);
            }
        });
        askAgainAt.values().removeIf(due -> now - due >= 0);
        requests.values().removeIf(request -> !request.repeatIfDue(now));
        lastAsked.values().removeIf(asked -> now - asked >= LONGEST_ANSWER);
    }

    private void receivePayload(ByteReader payload) {
        var at = new SessionGrid(payload.i32(), payload.i32());
        if (!requests.containsKey(at)) {
            return;
        }
        GridUpdate update = decoder.decode(at, payload);
        if (update.isNamed()) {
            publish(update);
        } else {
            awaitingNames.put(at, update);
            if (awaitingNames.size() > MAX_HELD) {
                awaitingNames.remove(awaitingNames.keySet().iterator().next());
            }
        }
        requests.remove(at);
    }

    private void publish(GridUpdate update) {
        GridArrived earlier = held.get(update.at());
        if (earlier != null && update.isOtherThan(earlier.id())) {
            rebase();
            earlier = null;
        }
        GridArrived arrived = update.applyTo(Optional.ofNullable(earlier));
        // A member asks twice for every grid. Reusing the first answer keeps one copy in memory.
        if (earlier != null && earlier.grid().palette().equals(arrived.grid().palette()) && earlier.equals(arrived)) {
            arrived = earlier;
        }
        SessionGrid at = arrived.at();
        awaitingNames.remove(at);
        held.put(at, arrived);
        events.accept(arrived);
        if (held.size() > MAX_HELD) {
            trim(new GridBounds(
                    at.x() - KEPT_RADIUS, at.y() - KEPT_RADIUS, at.x() + KEPT_RADIUS, at.y() + KEPT_RADIUS));
        }
    }

    private void refresh(SessionGrid grid) {
        boolean answerUnderWay = lastAsked.containsKey(grid);
        if (answerUnderWay) {
            askAgainAt.put(grid, clock.getAsLong() + LONGEST_ANSWER);
        }
        if (answerUnderWay || held.containsKey(grid) || awaitingNames.containsKey(grid)) {
            begin(grid, SENDS_FOR_A_CHANGE);
        }
    }

    private void trim(GridBounds kept) {
        tables().forEach(table -> table.keySet().removeIf(grid -> !kept.contains(grid.x(), grid.y())));
        events.accept(new Event.GridsTrimmed(kept));
    }

    private void rebase() {
        forgetAll();
        events.accept(new Event.Rebased());
    }

    private List<Map<SessionGrid, ?>> tables() {
        return List.of(requests, lastAsked, askAgainAt, awaitingNames, held);
    }

    private void begin(SessionGrid grid, int sends) {
        var request = new Request(grid, sends);
        requests.put(grid, request);
        request.send(clock.getAsLong());
    }

    private final class Request {
        private final SessionGrid grid;
        private int sendsLeft;
        private long lastSent;

        Request(SessionGrid grid, int sends) {
            this.grid = grid;
            this.sendsLeft = sends;
        }

        /** Repeats the request if that is due, and returns false once it has been given up. */
        boolean repeatIfDue(long now) {
            if (now - lastSent < REPEAT_INTERVAL) {
                return true;
            }
            if (sendsLeft == 0) {
                return false;
            }
            send(now);
            return true;
        }

        void send(long now) {
            sendsLeft--;
            lastSent = now;
            lastAsked.put(grid, now);
            wire.accept(Datagram.begin(Datagram.MAP_REQUEST).i32(grid.x()).i32(grid.y()));
        }
    }
}
