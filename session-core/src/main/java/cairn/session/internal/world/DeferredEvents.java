package cairn.session.internal.world;

import static cairn.session.internal.wire.Nanos.SECOND;

import cairn.mapfile.coord.SessionTile;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.internal.binary.Tto;
import cairn.mapfile.marker.MarkerStyle;
import cairn.session.internal.wire.ProtocolLimits;
import cairn.session.protocol.Event;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** Sounds, effects and markers, each of which may have to wait for a resource's name or an object's position. */
public final class DeferredEvents {
    private static final long SOUND_PATIENCE = 2 * SECOND;
    private static final long MARKER_PATIENCE = 15 * SECOND;
    private static final int MAX_WAITING = 1024;

    private record Waiting(Supplier<Optional<Event>> event, long since, long patience) {}

    private final LongSupplier clock;
    private final ResourceTable resources;
    private final Consumer<Event> events;
    private final ArrayDeque<Waiting> soundsAndEffects = new ArrayDeque<>();
    private final ArrayDeque<Waiting> markers = new ArrayDeque<>();

    public DeferredEvents(LongSupplier clock, ResourceTable resources, Consumer<Event> events) {
        this.clock = clock;
        this.resources = resources;
        this.events = events;
    }

    /** Does nothing if the argument names no resource. */
    public void whenNamed(Tto argument, Function<ResourceRef, Event> event) {
        resources.inArgument(argument).ifPresent(resource -> whenNamed(resource, event));
    }

    public void whenNamed(ResourceTable.Pending resource, Function<ResourceRef, Event> event) {
        offer(soundsAndEffects, () -> resource.get().map(event), SOUND_PATIENCE);
    }

    /** The arguments are those of {@code map-mark}, which names an object in place of a position. */
    public void marker(Tto.Items arguments, Supplier<Optional<SessionTile>> place) {
        Tto id = arguments.get(1);
        long markerId = id instanceof Tto.Uid uid ? uid.value() : id.isNil() ? 0 : id.asLong();
        Optional<String> name =
                Optional.of(arguments.get(3)).filter(given -> !given.isNil()).map(ProtocolLimits::name);
        Tto.Bytes data = arguments.get(4) instanceof Tto.Bytes bytes ? bytes : Tto.Bytes.EMPTY;
        if (data.length() > ProtocolLimits.MARKER_BYTES) {
            throw new MapException("a marker has more than " + ProtocolLimits.MARKER_BYTES + " bytes of data");
        }
        resources.inArgument(arguments.get(2)).ifPresent(icon -> {
            Function<SessionTile, Optional<Event>> at = tile -> icon.get()
                    .map(ref ->
                            new Event.MarkerOffered(tile, new MarkerStyle.Icon(ref, markerId, data.toArray()), name));
            offer(markers, () -> place.get().flatMap(at), MARKER_PATIENCE);
        });
    }

    public void forgetMarkers() {
        markers.clear();
    }

    public void tick() {
        soundsAndEffects.removeIf(this::emitOrExpire);
        markers.removeIf(this::emitOrExpire);
    }

    private void offer(ArrayDeque<Waiting> queue, Supplier<Optional<Event>> event, long patience) {
        var waiting = new Waiting(event, clock.getAsLong(), patience);
        if (!emitOrExpire(waiting) && queue.size() < MAX_WAITING) {
            queue.add(waiting);
        }
    }

    /** Returns whether the wait is over. */
    private boolean emitOrExpire(Waiting waiting) {
        Optional<Event> event = waiting.event().get();
        event.ifPresent(events);
        return event.isPresent() || clock.getAsLong() - waiting.since() >= waiting.patience();
    }
}
