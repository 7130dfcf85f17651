package cairn.tools.cli;

import com.google.common.base.CharMatcher;
import com.google.common.net.InetAddresses;

/** Host names as users type them. */
public final class Hosts {
    private Hosts() {}

    /** By its spelling alone: whoever answers a name lookup must not be able to make a host trusted. */
    public static boolean isLoopback(String host) {
        String bare = CharMatcher.anyOf("[]").trimFrom(host);
        return InetAddresses.isInetAddress(bare)
                ? InetAddresses.forString(bare).isLoopbackAddress()
                : bare.equalsIgnoreCase("localhost");
    }
}
