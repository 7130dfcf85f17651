package cairn.testkit.server;

import cairn.session.auth.AuthDialogue;
import cairn.session.protocol.Secret;
import cairn.session.wire.Nanos;
import com.google.common.collect.EvictingQueue;
import java.util.List;
import java.util.Queue;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;

/** The cookies that have been issued and not yet used. The login and game threads share it. */
final class Tickets {
    private static final long LIFETIME = 60 * Nanos.SECOND;
    private static final int MOST_KEPT = 4 * PracticeOptions.MAX_ACCOUNTS;

    /** The right to open one session. An encrypted handshake names it by alias or, in a hand-over, by account. */
    record Ticket(Account account, Secret cookie, String alias, long issued) {}

    private final LongSupplier clock;
    private final RandomGenerator random;
    private final Queue<Ticket> unused = EvictingQueue.create(MOST_KEPT);

    Tickets(LongSupplier clock, RandomGenerator random) {
        this.clock = clock;
        this.random = random;
    }

    synchronized Ticket issue(Account account, String alias) {
        var ticket = new Ticket(account, Secret.random(AuthDialogue.SECRET_BYTES, random), alias, clock.getAsLong());
        unused.add(ticket);
        return ticket;
    }

    synchronized List<Ticket> matching(Predicate<Ticket> test) {
        return unused.stream().filter(test).toList();
    }

    synchronized void spend(Ticket ticket) {
        unused.remove(ticket);
    }

    boolean hasExpired(Ticket ticket) {
        return clock.getAsLong() - ticket.issued() > LIFETIME;
    }
}
