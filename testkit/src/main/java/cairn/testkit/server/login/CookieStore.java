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
    public record Ticket(String account, Secret cookie, String alias, long issued) {}

    private final LongSupplier clock;
    private final RandomGenerator random;
    private final Queue<Ticket> unused = EvictingQueue.create(MOST_KEPT);

    public CookieStore(LongSupplier clock, RandomGenerator random) {
        this.clock = clock;
        this.random = random;
    }

    public synchronized Ticket issue(String account, String alias) {
        var ticket = new Ticket(account, Secret.random(AuthDialogue.SECRET_BYTES, random), alias, clock.getAsLong());
        unused.add(ticket);
        return ticket;
    }

    public synchronized List<Ticket> matching(Predicate<Ticket> test) {
        return unused.stream().filter(test).toList();
    }

    public synchronized void spend(Ticket ticket) {
        unused.remove(ticket);
    }

    public boolean hasExpired(Ticket ticket) {
        return clock.getAsLong() - ticket.issued() > LIFETIME;
    }
}
