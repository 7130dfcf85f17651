package cairn.testkit.server;

import static java.util.Objects.requireNonNull;

import cairn.mapfile.binary.ByteReader;
import cairn.mapfile.binary.ByteWriter;
import cairn.session.wire.Datagram;
import cairn.session.wire.Nanos;
import cairn.session.wire.ObjectRecord;
import cairn.session.wire.ObjectRecord.Delta;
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
final class ObjectFeed {
    private static final long FIRST_REPEAT = 300 * Nanos.MILLISECOND;
    private static final int MOST_DOUBLINGS = 2;

    /** A record that arrives after its object's removal revives it, so the removal is repeated once none can. */
    private static final long LONGEST_FLIGHT = 3 * Nanos.SECOND;

    private static final List<Delta> REMOVAL = List.of(Delta.of(Delta.REMOVE, new ByteWriter()));

    private final Realm realm;
    private final Screen screen;
    private final Consumer<ByteWriter> wire;

    private final Map<Long, Entry> entries = new LinkedHashMap<>();
    private final Set<Entry> unconfirmed = new LinkedHashSet<>();

    private @Nullable Sight sight;
    private @Nullable Frame coordinates;
    private int lastFrame;

    ObjectFeed(Realm realm, Screen screen, Consumer<ByteWriter> wire) {
        this.realm = realm;
        this.screen = screen;
        this.wire = wire;
    }

    Optional<Thing> find(long id) {
        return Optional.ofNullable(entries.get(id)).filter(entry -> entry.shown).map(entry -> entry.thing);
    }

    boolean isConfirmed(Thing thing) {
        Entry entry = entries.get(thing.id());
        return entry != null && !unconfirmed.contains(entry);
    }

    /** Every position has to be sent again, in a new frame of coordinates. */
    void lookAfresh() {
        sight = null;
        entries.values().forEach(this::renew);
    }

    void hideAll() {
        sight = null;
        entries.values().forEach(this::hide);
    }

    /** Tells {@code onShown} of each thing that the client now has. */
    void receiveAcks(ByteReader in, Consumer<Thing> onShown) {
        while (in.hasRemaining()) {
            Entry entry = entries.get(in.u32());
            int frame = in.i32();
            if (entry != null && frame == entry.frame && unconfirmed.remove(entry)) {
                confirm(entry, onShown);
            }
        }
    }

    void look(List<Thing> changed, Spot eye, Frame frame) {
        coordinates = frame;
        Sight current = Sight.from(eye);
        if (!current.equals(sight)) {
            sight = current;
            entries.values().stream()
                    .filter(entry -> !isVisible(entry.thing, current))
                    .forEach(this::hide);
            realm.thingsIn(current).stream()
                    .filter(thing -> find(thing.id()).isEmpty())
                    .forEach(this::show);
        }
        for (Thing thing : changed) {
            Entry entry = entries.get(thing.id());
            if (isVisible(thing, current)) {
                show(thing);
            } else if (entry != null) {
                hide(entry);
            }
        }
    }

    private static boolean isVisible(Thing thing, Sight from) {
        return thing.isPresent() && from.contains(thing.at());
    }

    private void show(Thing thing) {
        Entry entry = entries.computeIfAbsent(thing.id(), id -> new Entry(thing));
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
        entry.due = realm.now();
        unconfirmed.add(entry);
    }

    private void confirm(Entry entry, Consumer<Thing> onShown) {
        if (entry.shown) {
            onShown.accept(entry.thing);
        } else if (entry.mayRevive) {
            entry.mayRevive = false;
            renew(entry);
            entry.due += LONGEST_FLIGHT;
        } else {
            entries.remove(entry.thing.id());
        }
    }

    void sendDue() {
        long now = realm.now();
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
        Thing thing = entry.thing;
        if (!entry.shown) {
            return new ObjectRecord(0, thing.id(), entry.frame, 0, REMOVAL);
        }
        int flags = entry.frame == entry.birthFrame ? ObjectRecord.BORN_NOW : ObjectRecord.HAS_BIRTH_FRAME;
        return new ObjectRecord(
                flags,
                thing.id(),
                entry.frame,
                entry.birthFrame,
                thing.describe(requireNonNull(coordinates), screen, realm.now()));
    }

    /** What the client has been told of one thing. */
    private static final class Entry {
        final Thing thing;
        boolean shown;
        boolean mayRevive;
        int birthFrame;
        int frame;
        int sends;
        long due;

        Entry(Thing thing) {
            this.thing = thing;
        }
    }
}
