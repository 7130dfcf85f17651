package cairn.session.internal.wire;

import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.binary.Tto;
import cairn.session.protocol.Secret;
import java.util.List;

/**
 * What a client says of itself in a session's first datagram.
 *
 * @param protocol {@link #GAME}, a slash and the client's name
 * @param extra empty, except in a hand-over
 */
public record Handshake(String protocol, int version, List<Tto> extra) {
    public static final String GAME = "Hafen";
    public static final int CURRENT_VERSION = 31;
    public static final String ENCRYPTED = "HCrypt";
    public static final int ENCRYPTED_VERSION = 1;
    public static final int FORM = 2;

    /** The server's one-byte replies. Only {@link #REFUSED} is followed by a reason. */
    public static final int ACCEPTED = 0;

    public static final int BAD_COOKIE = 1;
    public static final int ALREADY_LOGGED_IN = 2;
    public static final int NO_ANSWER = 3;
    public static final int TOO_OLD = 4;
    public static final int COOKIE_EXPIRED = 5;
    public static final int REFUSED = 6;

    /** Shows the cookie to the network. */
    public byte[] plain(String account, Secret cookie) {
        byte[] bytes = cookie.reveal();
        ByteWriter out = begin(protocol, version).str(account).u16(bytes.length).bytes(bytes);
        Tto.writeList(out, extra);
        return out.toByteArray();
    }

    /** The cipher must be new, and made with this salt. */
    public byte[] encrypted(String alias, byte[] salt, SessionCipher cipher) {
        var inner = new ByteWriter().str(protocol).u16(version);
        Tto.writeList(inner, extra);
        return begin(ENCRYPTED, ENCRYPTED_VERSION)
                .str(alias)
                .u8(salt.length)
                .bytes(salt)
                .bytes(cipher.seal(inner.toByteArray()))
                .toByteArray();
    }

    private static ByteWriter begin(String protocol, int version) {
        return Datagram.begin(Datagram.HANDSHAKE).u16(FORM).str(protocol).u16(version);
    }
}
