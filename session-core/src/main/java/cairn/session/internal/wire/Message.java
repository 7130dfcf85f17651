package cairn.session.internal.wire;

import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.binary.Tto;
import java.util.List;

/** One message of the reliable stream. Immutable. */
public final class Message {
    public static final int NEW_WIDGET = 0;
    public static final int TO_WIDGET = 1;
    public static final int DESTROY_WIDGET = 2;
    public static final int MAP_CHANGE = 3;
    public static final int GLOBALS = 4;
    public static final int RESOURCE_ID = 6;
    public static final int SESSION_KEY = 13;
    public static final int FRAGMENT = 14;
    public static final int ATTACH_WIDGET = 15;
    public static final int USER_AGENT = 17;

    /** The kinds of {@link #MAP_CHANGE}, in its first byte. */
    public static final int GRID_CHANGED = 0;

    public static final int TRIM = 1;
    public static final int TRIM_ALL = 2;

    private final int type;
    final byte[] payload;

    public Message(int type, byte[] payload) {
        this.type = type;
        this.payload = payload;
    }

    public static Message of(int type, ByteWriter payload) {
        return new Message(type, payload.toByteArray());
    }

    public static Message toWidget(int widget, String name, Tto... arguments) {
        var out = new ByteWriter().i32(widget).str(name);
        Tto.writeList(out, List.of(arguments));
        return of(TO_WIDGET, out);
    }

    public int type() {
        return type;
    }

    public ByteReader reader() {
        return new ByteReader(payload);
    }
}
