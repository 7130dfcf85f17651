package cairn.testkit.server;

import cairn.session.internal.auth.AuthDialogue;
import cairn.session.protocol.Credentials;
import cairn.session.protocol.Secret;
import cairn.testkit.server.login.AccountRegistry;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * An account on a practice server.
 *
 * @param token a token that the server knows from its start, and forgets when it stops
 */
public record Account(String name, Secret token, List<String> characters) {
    /** Every account's. It guards nothing: the server is on loopback, and its world is made up. */
    public static final String PASSWORD = AccountRegistry.PASSWORD;

    public Account {
        characters = List.copyOf(characters);
    }

    static List<Account> numbered(int count, RandomGenerator random) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(number -> new Account(
                        "alt" + number,
                        Secret.random(AuthDialogue.SECRET_BYTES, random),
                        List.of("Alt" + number, "Alt" + number + "b")))
                .toList();
    }

    public Credentials byToken() {
        return new Credentials.Token(name, token);
    }

    public Credentials byPassword() {
        return new Credentials.Password(name, Secret.of(PASSWORD), Optional.empty());
    }
}
