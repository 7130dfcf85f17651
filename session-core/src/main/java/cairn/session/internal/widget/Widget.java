package cairn.session.internal.widget;

import cairn.mapfile.internal.binary.Tto;

/** Handles the messages to one of the server's widgets. */
@FunctionalInterface
public interface Widget {
    Widget IGNORED = (name, arguments) -> {};

    void receive(String name, Tto.Items arguments);

    default void removed() {}

    /** An object's id travels as a signed number, and is read as unsigned. */
    static long objectId(Tto argument) {
        return Integer.toUnsignedLong(argument.asInt());
    }
}
