package cairn.session.internal.client;

import java.net.InetAddress;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Looks up a host that a server named, without holding up the network's thread. */
@FunctionalInterface
public interface Resolver {
    /** Completes on any thread, with no addresses if the host is unknown or may not be contacted. */
    CompletableFuture<List<InetAddress>> resolve(String host);
}
