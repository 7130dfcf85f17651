package cairn.session.client;

import static cairn.session.wire.Nanos.SECOND;

import cairn.mapfile.binary.Tto;
import cairn.mapfile.coord.SessionTile;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.ResourceRef;
import cairn.session.protocol.Event;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** Sounds, effects and markers, each of which may have to wait for a resource's name or an object's position. */
final class Cues {
    private static final long SOUND_PATIENCE = 2 * SECOND;
    private static final long MARKER_PATIENCE = 15 * SECOND;
    private static final int MAX_WAITING = 1024;

    private record Cue(Supplier<Optional<Event>> event, long since, long patience) {}

    private final LongSupplier clock;
    private final ResourceTable resources;
    private final Consumer<Event> events;
    private final ArrayDeque<Cue> passing = new ArrayDeque<>();
    private final ArrayDeque<Cue> markers = new ArrayDeque<>();

    Cues(LongSupplier clock, ResourceTable resources, Consumer<Event> events) {
        this.clock = clock;
        this.resources = resources;
        this.events = events;
    }

    /** Does nothing if the argument names no resource. */
    void whenNamed(Tto argument, Function<ResourceRef, Event> event) {
        resources.inArgument(argument).ifPresent(resource -> whenNamed(resource, event));
    }

    void whenNamed(ResourceTable.Pending resource, Function<ResourceRef, Event> event) {
        offer(passing, () -> resource.get().map(event), SOUND_PATIENCE);
    }

    /** The arguments are those of {@code map-mark}, which names an object in place of a position. */
    void marker(Tto.Items arguments, Supplier<Optional<SessionTile>> place) {
        Tto id = arguments.get(1);
        long markerId = id instanceof Tto.Uid uid ? uid.value() : id.isNil() ? 0 : id.asLong();
        Optional<String> name =
                Optional.of(arguments.get(3)).filter(given -> !given.isNil()).map(Limits::name);
        Tto.Bytes data = arguments.get(4) instanceof Tto.Bytes bytes ? bytes : Tto.Bytes.EMPTY;
        if (data.length() > Limits.MARKER_BYTES) {
            throw new MapException("a marker has more than " + Limits.MARKER_BYTES + " bytes of data");
        }
        resources.inArgument(arguments.get(2)).ifPresent(icon -> {
            Function<SessionTile, Optional<Event>> at =
                    tile -> icon.get().map(ref -> new Event.MarkerOffered(tile, markerId, ref, name, data));
            offer(markers, () -> place.get().flatMap(at), MARKER_PATIENCE);
        });
    }

    void forgetMarkers() {
        markers.clear();
    }

    void tick() {
        passing.removeIf(this::settle);
        markers.removeIf(this::settle);
    }

    private void offer(ArrayDeque<Cue> queue, Supplier<Optional<Event>> event, long patience) {
        var cue = new Cue(event, clock.getAsLong(), patience);
        if (!settle(cue) && queue.size() < MAX_WAITING) {
            queue.add(cue);
        }
    }

    private boolean settle(Cue cue) {
        Optional<Event> event = cue.event().get();
        event.ifPresent(events);
        return event.isPresent() || clock.getAsLong() - cue.since() >= cue.patience();
    }
}
