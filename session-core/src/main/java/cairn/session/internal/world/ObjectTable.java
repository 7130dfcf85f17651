package cairn.session.internal.world;

import static cairn.session.internal.wire.Nanos.SECOND;

import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.session.internal.wire.Malformed;
import cairn.session.internal.wire.ObjectRecord;
import cairn.session.internal.wire.ProtocolLimits;
import cairn.session.protocol.Event;
import cairn.session.protocol.SessionPoint;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The objects in a session's view. Frame numbers identify records that are lost, repeated or late. */
public final class ObjectTable {
    /** How long a removed object's frame number is kept, to recognise its late records. No datagram lives longer. */
    private static final long REMEMBER_REMOVED = 60 * SECOND;

    private record Removed(int frame, long at) {}

    private final LongSupplier clock;
    private final ResourceTable resources;
    private final DeferredEvents deferred;
    private final Consumer<Event> events;
    private final ObjectAcks acks;
    private final Map<Long, ObjectState> present = new HashMap<>();
    private final Map<Long, Removed> removed = new LinkedHashMap<>();
    /** Each with the number of names that it lacked when it was last announced. */
    private final Map<ObjectState, Integer> awaitingNames = new LinkedHashMap<>();

    public ObjectTable(
            LongSupplier clock,
            ResourceTable resources,
            DeferredEvents deferred,
            Consumer<ByteWriter> wire,
            Consumer<Event> events) {
        this.clock = clock;
        this.resources = resources;
        this.deferred = deferred;
        this.events = events;
        acks = new ObjectAcks(wire);
    }

    /** Where the object last stood. */
    public Optional<SessionPoint> positionOf(long id) {
        return Optional.ofNullable(present.get(id)).flatMap(ObjectState::position);
    }

    public void receive(ByteReader records) {
        long now = clock.getAsLong();
        while (records.hasRemaining()) {
            ObjectRecord record = ObjectRecord.read(records);
            acks.owe(record.id(), record.frame(), now);
            apply(record, now);
        }
    }

    public void resolveWaiting() {
        awaitingNames.replaceAll((state, lacked) -> {
            if (state.unnamedResources() < lacked) {
                announce(state);
            }
            return state.unnamedResources();
        });
        awaitingNames.values().removeIf(lacked -> lacked == 0);
    }

    public void tick() {
        long now = clock.getAsLong();
        acks.tick(now);
        for (var oldest = removed.values().iterator(); oldest.hasNext(); oldest.remove()) {
            if (now - oldest.next().at() < REMEMBER_REMOVED && removed.size() <= ProtocolLimits.OBJECTS) {
                break;
            }
        }
    }

    private void apply(ObjectRecord record, long now) {
        ObjectState state = present.get(record.id());
        boolean removes = record.removes();
        if (state != null && (removes ? state.frame() < record.frame() : record.isBornAfter(state.frame()))) {
            remove(state, now);
            state = null;
        }
        if (removes || isStale(record, state)) {
            return;
        }
        if (state == null) {
            ProtocolLimits.requireRoom(present.size(), ProtocolLimits.OBJECTS, "objects");
            removed.remove(record.id());
            state = new ObjectState(record, resources);
            present.put(record.id(), state);
        }
        update(state, record, now);
    }

    private boolean isStale(ObjectRecord record, @Nullable ObjectState state) {
        Removed gone = removed.get(record.id());
        return state != null ? record.frame() <= state.frame() : gone != null && record.frame() <= gone.frame();
    }

    private void update(ObjectState state, ObjectRecord record, long now) {
        state.setFrame(record.frame());
        var effects = new ArrayList<ResourceTable.Pending>();
        for (ObjectRecord.Delta delta : record.deltas()) {
            Malformed.dropping("a change to an object", () -> state.apply(delta, now, effects::add));
        }
        if (state.unnamedResources() > 0) {
            awaitingNames.put(state, state.unnamedResources());
        }
        announce(state);
        if (!record.has(ObjectRecord.OLD_NEWS)) {
            effects.forEach(effect -> deferred.whenNamed(effect, ref -> new Event.EffectStarted(state.id(), ref)));
        }
    }

    private void announce(ObjectState state) {
        state.snapshot().map(Event.ObjectChanged::new).ifPresent(events);
    }

    private void remove(ObjectState state, long now) {
        present.remove(state.id());
        awaitingNames.remove(state);
        removed.put(state.id(), new Removed(state.frame(), now));
        events.accept(new Event.ObjectRemoved(state.id()));
    }
}
