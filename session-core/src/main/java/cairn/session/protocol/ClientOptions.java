package cairn.session.protocol;

import cairn.mapfile.fault.MapException;
import cairn.session.internal.wire.Handshake;

/**
 * How to open a game session.
 *
 * @param protocolVersion the number to claim; the game raises it now and then, often for things that Cairn ignores
 * @param plainAllowed whether to fall back on the unencrypted handshake, which shows the session's cookie to the network
 */
public record ClientOptions(int protocolVersion, boolean plainAllowed) {
    public static final ClientOptions DEFAULT = new ClientOptions(Handshake.CURRENT_VERSION, false);

    public ClientOptions {
        if (protocolVersion >>> Short.SIZE != 0) {
            throw new MapException("a protocol number is from 0 to 65535, not " + protocolVersion);
        }
    }
}
