package cairn.session.internal.auth;

import com.google.common.net.InetAddresses;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.stream.Stream;

/**
 * Where a server may send its client. One on this computer cannot lead off it, not even as far as a name lookup, so a
 * practice session never touches the network.
 *
 * @param name the name by which the server was reached
 */
public record HostPolicy(String name, InetAddress address) {
    /** Blocks. Empty if the host is unknown or out of bounds. */
    public List<InetAddress> resolve(String host) {
        boolean confined = address.isLoopbackAddress();
        boolean literal = InetAddresses.isInetAddress(host);
        if (host.isEmpty() || (confined && !literal && !host.equalsIgnoreCase("localhost") && !host.equals(name))) {
            return List.of();
        }
        try {
            // Guava takes more for an address than the JDK does, which would look the rest up.
            Stream<InetAddress> found =
                    literal ? Stream.of(InetAddresses.forString(host)) : Stream.of(InetAddress.getAllByName(host));
            return found.filter(each -> !confined || each.isLoopbackAddress()).toList();
        } catch (UnknownHostException | IllegalArgumentException e) {
            return List.of();
        }
    }
}
