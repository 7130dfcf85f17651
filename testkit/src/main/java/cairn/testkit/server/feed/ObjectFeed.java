package cairn.testkit.server.feed;

import static java.util.Objects.requireNonNull;

import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.session.internal.wire.Datagram;
import cairn.session.internal.wire.Nanos;
import cairn.session.internal.wire.ObjectRecord;
import cairn.session.internal.wire.ObjectRecord.Delta;
import cairn.testkit.server.rules.Entity;
import cairn.testkit.server.rules.GameState;
import cairn.testkit.server.rules.SightRange;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one client's objects in step with those that its character can see, by repeating each until acknowledged. It
 * lasts as long as the session, since the client remembers frame numbers from one character to the next.
 */
public final class ObjectFeed {
    private static final long FIRST_REPEAT = 300 * Nanos.MILLISECOND;
    private static final int MOST_DOUBLINGS = 2;

    /** A record that arrives after its object's removal revives it, so the removal is repeated once none can. */
    private static final long LONGEST_FLIGHT = 3 * Nanos.SECOND;

    private static final List<Delta> REMOVAL = List.of(Delta.of(Delta.REMOVE, new ByteWriter()));

    private final GameState state;
    private final RemoteUi ui;
    private final Consumer<ByteWriter> wire;

    private final Map<Long, Entry> entries = new LinkedHashMap<>();
    private final Set<Entry> unconfirmed = new LinkedHashSet<>();

    private @Nullable SightRange sight;
    private @Nullable ClientFrame coordinates;
    private @Nullable Entity ownBody;
    private int lastFrame;

    public ObjectFeed(GameState state, RemoteUi ui, Consumer<ByteWriter> wire) {
        this.state = state;
        this.ui = ui;
        this.wire = wire;
    }

    public Optional<Entity> find(long id) {
        return Optional.ofNullable(entries.get(id)).filter(entry -> entry.shown).map(entry -> entry.entity);
    }

    public boolean isConfirmed(Entity entity) {
        Entry entry = entries.get(entity.id());
        return entry != null && !unconfirmed.contains(entry);
    }

    /** Every position has to be sent again, in a new frame of coordinates. */
    public void resendAll() {
        sight = null;
        entries.values().forEach(this::renew);
    }

    public void hideAll() {
        sight = null;
        entries.values().forEach(this::hide);
    }

    /** Tells {@code onShown} of each entity that the client now has. */
    public void receiveAcks(ByteReader in, Consumer<Entity> onShown) {
        while (in.hasRemaining()) {
            Entry entry = entries.get(in.u32());
            int frame = in.i32();
            if (entry != null && frame == entry.frame && unconfirmed.remove(entry)) {
                confirm(entry, onShown);
            }
        }
    }

    public void look(List<Entity> changed, Entity viewer, ClientFrame frame) {
        ownBody = viewer;
        coordinates = frame;
        SightRange current = SightRange.from(viewer.at());
        if (!current.equals(sight)) {
            sight = current;
            entries.values().stream()
                    .filter(entry -> !isVisible(entry.entity, current))
                    .forEach(this::hide);
            state.entitiesIn(current).stream()
                    .filter(entity -> find(entity.id()).isEmpty())
                    .forEach(this::show);
        }
        for (Entity entity : changed) {
            Entry entry = entries.get(entity.id());
            if (isVisible(entity, current)) {
                show(entity);
            } else if (entry != null) {
                hide(entry);
            }
        }
    }

    private static boolean isVisible(Entity entity, SightRange from) {
        return entity.isPresent() && from.contains(entity.at());
    }

    private void show(Entity entity) {
        Entry entry = entries.computeIfAbsent(entity.id(), id -> new Entry(entity));
        renew(entry);
        if (!entry.shown) {
            entry.shown = true;
            entry.birthFrame = entry.frame;
        }
    }

    private void hide(Entry entry) {
        if (entry.shown) {
            entry.shown = false;
            entry.mayRevive = unconfirmed.contains(entry);
            renew(entry);
        }
    }

    private void renew(Entry entry) {
        entry.frame = ++lastFrame;
        entry.sends = 0;
        entry.due = state.now();
        unconfirmed.add(entry);
    }

    private void confirm(Entry entry, Consumer<Entity> onShown) {
        if (entry.shown) {
            onShown.accept(entry.entity);
        } else if (entry.mayRevive) {
            entry.mayRevive = false;
            renew(entry);
            entry.due += LONGEST_FLIGHT;
        } else {
            entries.remove(entry.entity.id());
        }
    }

    public void sendDue() {
        long now = state.now();
        ByteWriter datagram = null;
        for (Entry entry : unconfirmed) {
            if (now < entry.due) {
                continue;
            }
            entry.due = now + (FIRST_REPEAT << Math.min(entry.sends++, MOST_DOUBLINGS));
            var record = new ByteWriter();
            recordOf(entry).writeTo(record);
            if (datagram != null && datagram.size() + record.size() > Datagram.PAYLOAD_BYTES) {
                wire.accept(datagram);
                datagram = null;
            }
            datagram = (datagram == null ? Datagram.begin(Datagram.OBJECT_DATA) : datagram).bytes(record.toByteArray());
        }
        if (datagram != null) {
            wire.accept(datagram);
        }
    }

    private ObjectRecord recordOf(Entry entry) {
        Entity entity = entry.entity;
        if (!entry.shown) {
            return new ObjectRecord(0, entity.id(), entry.frame, 0, REMOVAL);
        }
        int flags = entry.frame == entry.birthFrame ? ObjectRecord.BORN_NOW : ObjectRecord.HAS_BIRTH_FRAME;
        return new ObjectRecord(
                flags,
                entity.id(),
                entry.frame,
                entry.birthFrame,
                ObjectEncoder.describe(entity, entity == ownBody, requireNonNull(coordinates), ui, state.now()));
    }

    /** What the client has been told of one entity. */
    private static final class Entry {
        final Entity entity;
        boolean shown;
        boolean mayRevive;
        int birthFrame;
        int frame;
        int sends;
        long due;

        Entry(Entity entity) {
            this.entity = entity;
        }
    }
}
