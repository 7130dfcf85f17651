package cairn.session.internal.wire;

import cairn.mapfile.internal.binary.ByteWriter;

/** The first byte of a datagram. Unknown ones are ignored. */
public final class Datagram {
    public static final int HANDSHAKE = 0;
    public static final int RELIABLE = 1;
    public static final int ACK = 2;
    public static final int HEARTBEAT = 3;
    public static final int MAP_REQUEST = 4;
    public static final int MAP_DATA = 5;
    public static final int OBJECT_DATA = 6;
    public static final int OBJECT_ACK = 7;
    public static final int CLOSE = 8;
    public static final int SEALED = 9;

    /** What a datagram may carry so that, with its header and sealed, it stays under 1200 bytes. */
    public static final int PAYLOAD_BYTES = 1100;

    private Datagram() {}

    public static ByteWriter begin(int type) {
        return new ByteWriter().u8(type);
    }
}
