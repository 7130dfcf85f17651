package cairn.session.auth;

import com.google.common.net.InetAddresses;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.List;

/**
 * Where a server may send its client. One on this computer cannot lead off it, not even as far as a name lookup, so a
 * practice session never touches the network.
 *
 * @param name the name by which the server was reached
 */
public record Hosts(String name, InetAddress address) {
    /** Blocks. Empty if the host is unknown or out of bounds. */
    public List<InetAddress> resolve(String host) {
        boolean confined = address.isLoopbackAddress();
        boolean local = InetAddresses.isInetAddress(host) || host.equalsIgnoreCase("localhost") || host.equals(name);
        if (host.isEmpty() || (confined && !local)) {
            return List.of();
        }
        try {
            return Arrays.stream(InetAddress.getAllByName(host))
                    .filter(found -> !confined || found.isLoopbackAddress())
                    .toList();
        } catch (UnknownHostException e) {
            return List.of();
        }
    }
}
