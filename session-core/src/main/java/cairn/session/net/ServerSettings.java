package cairn.session.net;

import static com.google.common.base.Preconditions.checkArgument;

import cairn.mapfile.fault.MapException;
import cairn.session.auth.Trust;
import cairn.session.protocol.ClientOptions;
import com.google.common.net.HostAndPort;
import com.google.common.net.InetAddresses;
import com.google.common.net.InternetDomainName;
import java.net.IDN;

/** A login server's address, the authority that identifies it, and how to open its sessions. */
public record ServerSettings(String host, int authPort, Trust trust, ClientOptions options) {
    public static final int DEFAULT_AUTH_PORT = 1871;

    /** The safe settings for a server as {@link #addressOf} reads it: encrypted sessions only, on the current protocol. */
    public static ServerSettings of(String server, Trust trust) {
        HostAndPort address = addressOf(server);
        return new ServerSettings(address.getHost(), address.getPort(), trust, ClientOptions.DEFAULT);
    }

    /**
     * The host, spelled in one way only, and the login port.
     *
     * @param server a name or an address, perhaps with a port: {@code example.org}, {@code [::1]:1871}
     * @throws MapException if it is neither
     */
    public static HostAndPort addressOf(String server) {
        try {
            HostAndPort parsed = HostAndPort.fromString(server.strip()).withDefaultPort(DEFAULT_AUTH_PORT);
            checkArgument(parsed.getPort() > 0);
            String host = InetAddresses.isInetAddress(parsed.getHost())
                    ? InetAddresses.toAddrString(InetAddresses.forString(parsed.getHost()))
                    : InternetDomainName.from(IDN.toASCII(parsed.getHost(), IDN.USE_STD3_ASCII_RULES))
                            .toString();
            return HostAndPort.fromParts(host, parsed.getPort());
        } catch (IllegalArgumentException e) {
            throw new MapException("\"" + server + "\" is not a server: give HOST or HOST:PORT", e);
        }
    }

    /** Lets a session go unencrypted when the server will have it no other way. Only the player may decide that. */
    public ServerSettings withPlainAllowed(boolean allowed) {
        return new ServerSettings(host, authPort, trust, new ClientOptions(options.protocolVersion(), allowed));
    }

    /** Throws {@link MapException} if the number does not fit the handshake. */
    public ServerSettings withProtocolVersion(int version) {
        return new ServerSettings(host, authPort, trust, new ClientOptions(version, options.plainAllowed()));
    }
}
