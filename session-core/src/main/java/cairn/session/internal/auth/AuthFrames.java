package cairn.session.internal.auth;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/** The framing of requests and replies inside TLS: unlike all else in the protocol, the length is big-endian. */
public final class AuthFrames {
    private static final int MAX_BYTES = 0xffff;

    private AuthFrames() {}

    public static byte[] read(InputStream in) throws IOException {
        var data = new DataInputStream(in);
        var frame = new byte[data.readUnsignedShort()];
        data.readFully(frame);
        return frame;
    }

    public static void write(OutputStream out, byte[] frame) throws IOException {
        if (frame.length > MAX_BYTES) {
            throw new IOException("a frame is longer than " + MAX_BYTES + " bytes");
        }
        out.write(ByteBuffer.allocate(Short.BYTES + frame.length)
                .putShort((short) frame.length)
                .put(frame)
                .array());
        out.flush();
    }
}
