package cairn.session.internal.auth;

import com.google.common.net.InetAddresses;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.stream.Stream;

/**
 * Which hosts a server may redirect its client to. A loopback server may name only loopback hosts, and other names are
 * not even looked up, so a practice session never touches the network.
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
            // Guava accepts more literal forms than the JDK, which would send the others to DNS.
            Stream<InetAddress> found =
                    literal ? Stream.of(InetAddresses.forString(host)) : Stream.of(InetAddress.getAllByName(host));
            return found.filter(each -> !confined || each.isLoopbackAddress()).toList();
        } catch (UnknownHostException | IllegalArgumentException e) {
            return List.of();
        }
    }
}
