package cairn.testkit.server;

import cairn.session.auth.AuthDialogue;
import cairn.session.protocol.Secret;
import com.google.common.collect.EvictingQueue;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.random.RandomGenerator;

/** The accounts and the tokens that they hold. Thread-safe. */
final class Registry {
    private static final int TOKENS_AN_ACCOUNT = 16;
    private static final Secret FIRST_DEVICE = Secret.of("the practice server");

    private record Grant(Secret device, Secret token) {}

    private final ImmutableMap<String, Account> accounts;
    private final Map<Account, Queue<Grant>> grants = new HashMap<>();
    private final RandomGenerator random;

    Registry(int count, RandomGenerator random) {
        this.random = random;
        accounts = Maps.uniqueIndex(Account.numbered(count, random), Account::name);
        for (Account account : accounts.values()) {
            grantsOf(account).add(new Grant(FIRST_DEVICE, account.token()));
        }
    }

    List<Account> accounts() {
        return accounts.values().asList();
    }

    /** Whatever the case of the name. */
    Optional<Account> find(String name) {
        return Optional.ofNullable(accounts.get(name.toLowerCase(Locale.ROOT)));
    }

    synchronized boolean holds(Account account, Secret token) {
        return grantsOf(account).stream().anyMatch(grant -> grant.token().equals(token));
    }

    /** Replaces the token that the same device had. */
    synchronized Secret grant(Account account, Secret device) {
        Secret token = Secret.random(AuthDialogue.SECRET_BYTES, random);
        grantsOf(account).removeIf(grant -> grant.device().equals(device));
        grantsOf(account).add(new Grant(device, token));
        return token;
    }

    synchronized void revokeTokens(Account account) {
        grantsOf(account).clear();
    }

    private Queue<Grant> grantsOf(Account account) {
        return grants.computeIfAbsent(account, unused -> EvictingQueue.create(TOKENS_AN_ACCOUNT));
    }
}
