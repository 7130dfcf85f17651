package cairn.session.protocol;

import java.util.Optional;

/** What a player logs in with. */
public sealed interface Credentials {
    /** The account's name as the player typed it. */
    String user();

    /** A token that an earlier password login was given. Using it does not replace it. */
    record Token(String user, Secret token) implements Credentials {}

    /** A password. With a device to remember it on, the server is also asked for a token. */
    record Password(String user, Secret password, Optional<Device> rememberOn) implements Credentials {}

    /**
     * The installation that a token is issued to.
     *
     * @param id 16 random bytes, made once and kept: a new token replaces the one issued under the same id
     * @param description what the player sees in the account's list of tokens
     */
    record Device(Secret id, String description) {}
}
