package cairn.session.internal.widget;

import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.Tto;
import cairn.session.internal.wire.ProtocolLimits;
import com.google.common.collect.Iterables;
import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Every widget that the server has made, understood or not, so that removing one removes all that hang from it. */
final class WidgetTree {
    private static final int ROOT = 0;

    @FunctionalInterface
    interface Factory {
        Widget create(int id, String type, Tto.Items arguments);
    }

    private final Factory factory;
    private final Map<Integer, Node> nodes = new HashMap<>();

    WidgetTree(Widget root, Factory factory) {
        this.factory = factory;
        var node = new Node(ROOT);
        node.widget = root;
        nodes.put(ROOT, node);
    }

    void create(ByteReader in) {
        int id = in.i32();
        String type = in.str();
        int parent = in.i32();
        if (id == ROOT) {
            return;
        }
        destroy(id);
        ProtocolLimits.requireRoom(nodes.size(), ProtocolLimits.WIDGETS, "widgets");
        // Entered before its arguments are read: if they are malformed, it can still have children.
        var node = new Node(id);
        nodes.put(id, node);
        attach(id, parent);
        List<Tto> unusedPlacement = Tto.readList(in);
        node.widget = factory.create(id, type, new Tto.Items(Tto.readList(in)));
    }

    void attach(int id, int parentId) {
        Node node = nodes.get(id);
        if (node != null && id != ROOT) {
            node.moveTo(nodes.get(parentId));
        }
    }

    void deliver(ByteReader in) {
        Node node = nodes.get(in.i32());
        if (node != null && node.widget != Widget.IGNORED) {
            node.widget.receive(in.str(), new Tto.Items(Tto.readList(in)));
        }
    }

    void destroy(int id) {
        Node top = nodes.get(id);
        if (top == null || id == ROOT) {
            return;
        }
        // Detaching first also breaks any cycle of parents.
        top.moveTo(null);
        var removed = new ArrayList<Widget>();
        for (var waiting = new ArrayDeque<>(List.of(top)); !waiting.isEmpty(); ) {
            Node node = waiting.remove();
            nodes.remove(node.id);
            waiting.addAll(node.children);
            removed.add(node.widget);
        }
        removed.forEach(Widget::removed);
    }

    /** {@link Widget#IGNORED} if there is no such widget. */
    Widget find(int id) {
        Node node = nodes.get(id);
        return node == null ? Widget.IGNORED : node.widget;
    }

    /** Depth first, and so in reading order. */
    List<Widget> descendants(int id) {
        Node top = nodes.get(id);
        // The server could make a widget its own descendant, and any such loop passes through the top.
        Traverser<Node> traverser = Traverser.forTree(node -> Iterables.filter(node.children, child -> child.id != id));
        return top == null
                ? List.of()
                : Streams.stream(traverser.depthFirstPreOrder(top))
                        .skip(1)
                        .map(node -> node.widget)
                        .toList();
    }

    private static final class Node {
        final int id;
        final Set<Node> children = new LinkedHashSet<>(2);
        Widget widget = Widget.IGNORED;

        @Nullable
        Node parent;

        Node(int id) {
            this.id = id;
        }

        void moveTo(@Nullable Node newParent) {
            if (parent != null) {
                parent.children.remove(this);
            }
            parent = newParent;
            if (newParent != null) {
                newParent.children.add(this);
            }
        }
    }
}
