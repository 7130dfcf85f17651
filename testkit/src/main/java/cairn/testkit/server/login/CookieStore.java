package cairn.testkit.server.login;

import cairn.session.internal.auth.AuthDialogue;
import cairn.session.internal.wire.Nanos;
import cairn.session.protocol.Secret;
import com.google.common.collect.EvictingQueue;
import java.util.List;
import java.util.Queue;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;

/** The cookies that have been issued and not yet used. The login and game threads share it. */
public final class CookieStore {
    private static final long LIFETIME = 60 * Nanos.SECOND;
    private static final int MOST_KEPT = 4 * AccountRegistry.MAX_ACCOUNTS;

    /** The right to open one session. An encrypted handshake names it by alias or, in a hand-over, by account. */
    public record Issued(String account, Secret cookie, String alias, long issuedAt) {}

    private final LongSupplier clock;
    private final RandomGenerator random;
    private final Queue<Issued> unused = EvictingQueue.create(MOST_KEPT);

    public CookieStore(LongSupplier clock, RandomGenerator random) {
        this.clock = clock;
        this.random = random;
    }

    public synchronized Issued issue(String account, String alias) {
        var issued = new Issued(account, Secret.random(AuthDialogue.SECRET_BYTES, random), alias, clock.getAsLong());
        unused.add(issued);
        return issued;
    }

    public synchronized List<Issued> matching(Predicate<Issued> test) {
        return unused.stream().filter(test).toList();
    }

    public synchronized void spend(Issued issued) {
        unused.remove(issued);
    }

    public boolean hasExpired(Issued issued) {
        return clock.getAsLong() - issued.issuedAt() > LIFETIME;
    }
}
