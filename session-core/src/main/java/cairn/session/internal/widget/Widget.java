package cairn.session.internal.widget;

import cairn.mapfile.internal.binary.Tto;

/** What becomes of the messages to one of the server's widgets. */
@FunctionalInterface
public interface Widget {
    Widget IGNORED = (name, arguments) -> {};

    void receive(String name, Tto.Items arguments);

    default void removed() {}
}
