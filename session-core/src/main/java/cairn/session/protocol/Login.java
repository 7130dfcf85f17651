package cairn.session.protocol;

import java.net.InetSocketAddress;
import java.util.List;
import java.util.Optional;

/**
 * What the authentication server grants.
 *
 * @param account the account's real name, which may differ from what was typed
 * @param token the token issued to a password login that asked to be remembered
 * @param alias the name for an encrypted handshake, if the server offers one
 * @param hosts the game servers, in the order to try them
 */
public record Login(
        String account, Optional<Secret> token, Secret cookie, Optional<String> alias, List<InetSocketAddress> hosts) {
    public Login {
        hosts = List.copyOf(hosts);
    }
}
