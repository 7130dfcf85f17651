package cairn.testkit.server.login;

import cairn.session.internal.auth.AuthDialogue;
import cairn.session.protocol.Secret;
import com.google.common.collect.EvictingQueue;
import com.google.common.collect.ImmutableMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.random.RandomGenerator;

/** The accounts and the tokens that they hold. Thread-safe. */
public final class AccountRegistry {
    public static final int MAX_ACCOUNTS = 1000;
    public static final String PASSWORD = "practice";

    private static final int TOKENS_AN_ACCOUNT = 16;
    private static final Secret FIRST_DEVICE = Secret.of("the practice server");

    private record Grant(Secret device, Secret token) {}

    private final List<String> names;
    private final Map<String, Queue<Grant>> grants = new HashMap<>();
    private final RandomGenerator random;

    /** Takes each account's name and its first token. */
    public AccountRegistry(ImmutableMap<String, Secret> tokens, RandomGenerator random) {
        this.random = random;
        names = tokens.keySet().asList();
        tokens.forEach((name, token) -> grantsOf(name).add(new Grant(FIRST_DEVICE, token)));
    }

    public List<String> names() {
        return names;
    }

    /** Finds an account in any letter case, and returns its name as registered. */
    public Optional<String> find(String name) {
        return Optional.of(name.toLowerCase(Locale.ROOT)).filter(names::contains);
    }

    public synchronized boolean holds(String account, Secret token) {
        return grantsOf(account).stream().anyMatch(grant -> grant.token().equals(token));
    }

    /** Replaces the token that the same device had. */
    public synchronized Secret grant(String account, Secret device) {
        Secret token = Secret.random(AuthDialogue.SECRET_BYTES, random);
        grantsOf(account).removeIf(grant -> grant.device().equals(device));
        grantsOf(account).add(new Grant(device, token));
        return token;
    }

    public synchronized void revokeTokens(String account) {
        grantsOf(account).clear();
    }

    private Queue<Grant> grantsOf(String account) {
        return grants.computeIfAbsent(account, unused -> EvictingQueue.create(TOKENS_AN_ACCOUNT));
    }
}
