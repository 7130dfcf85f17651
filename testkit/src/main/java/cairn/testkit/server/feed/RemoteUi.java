package cairn.testkit.server.feed;

import static java.util.Objects.requireNonNull;

import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.binary.Tto;
import cairn.mapfile.internal.codec.ResourceRefs;
import cairn.session.internal.wire.Message;
import com.google.common.collect.Maps;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** What one client has been told to show: its widgets, and the numbers by which it knows resources. */
public final class RemoteUi {
    public static final int ROOT = 0;
    public static final Tto CORNER = new Tto.Coord(0, 0);

    private record Widget(String type, int parent, Map<String, Consumer<Tto.Items>> listeners) {}

    private final Consumer<Message> wire;
    private final Map<Integer, Widget> widgets = new HashMap<>();
    private final Map<ResourceRef, Integer> resourceIds = new HashMap<>();
    private int nextWidget = ROOT + 1;

    public RemoteUi(Consumer<Message> wire) {
        this.wire = wire;
    }

    @CanIgnoreReturnValue
    public int create(String type, int parent, Tto placement, Tto... arguments) {
        return create(type, parent, List.of(placement), arguments);
    }

    @CanIgnoreReturnValue
    public int create(String type, int parent, List<Tto> placement, Tto... arguments) {
        int id = nextWidget++;
        widgets.put(id, new Widget(type, parent, new HashMap<>()));
        ByteWriter out = new ByteWriter().i32(id).str(type).i32(parent);
        Tto.writeList(out, placement);
        Tto.writeList(out.u8(0), List.of(arguments));
        send(Message.NEW_WIDGET, out);
        return id;
    }

    public boolean has(String type) {
        return widgets.values().stream().anyMatch(widget -> widget.type().equals(type));
    }

    /** Destroys its descendants too. */
    public void destroy(int id) {
        forget(id);
        send(Message.DESTROY_WIDGET, new ByteWriter().i32(id));
    }

    private void forget(int id) {
        widgets.remove(id);
        List.copyOf(Maps.filterValues(widgets, widget -> widget.parent() == id).keySet())
                .forEach(this::forget);
    }

    public void notice(String text, boolean error) {
        tell(ROOT, error ? "err" : "msg", Tto.of(text));
    }

    public void tell(int widget, String name, Tto... arguments) {
        wire.accept(Message.toWidget(widget, name, arguments));
    }

    public void send(int type, ByteWriter payload) {
        wire.accept(Message.of(type, payload));
    }

    public void listen(int widget, String name, Consumer<Tto.Items> listener) {
        requireNonNull(widgets.get(widget)).listeners().put(name, listener);
    }

    /** Passes a client's message to its widget's listener. One that nothing listens for is ignored. */
    public void deliver(ByteReader in) {
        Widget widget = widgets.get(in.i32());
        Consumer<Tto.Items> listener =
                widget == null ? null : widget.listeners().get(in.str());
        if (listener != null) {
            listener.accept(new Tto.Items(Tto.readList(in)));
        }
    }

    /** Announces a resource the first time. The announcement may well arrive after the use. */
    public int idOf(ResourceRef resource) {
        return resourceIds.computeIfAbsent(resource, unused -> {
            int id = resourceIds.size() + 1;
            ByteWriter out = new ByteWriter().u16(id);
            ResourceRefs.write(out, resource);
            send(Message.RESOURCE_ID, out);
            return id;
        });
    }

    /** For a resource that is not from an export, and so has version 1. */
    public int idOf(String resource) {
        return idOf(new ResourceRef(resource, 1));
    }
}
