package cairn.testkit.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.session.SessionEvent;
import cairn.session.Sessions;
import cairn.testkit.world.World;
import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import java.time.Duration;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** A crew under random mischief, checked against the server. A run throws {@link AssertionError} at the first broken promise. */
final class Simulation implements AutoCloseable {
    private static final long BUSY_STEPS = Duration.ofSeconds(50).dividedBy(SimulatedCrew.STEP);
    /** Long enough to notice a lost connection and come back. */
    private static final long SETTLING_STEPS = Duration.ofMinutes(3).dividedBy(SimulatedCrew.STEP);
    /** A grid may take many tries, and the client calls itself idle before it has made them all. */
    private static final long CALM_STEPS = Duration.ofSeconds(15).dividedBy(SimulatedCrew.STEP);

    private static final int STEPS_BETWEEN_ACTS = 5;

    private final Multiset<String> tally = TreeMultiset.create();
    private final RandomGenerator random;
    private final SimulatedCrew crew;
    private final Sessions sessions;
    private final Truth truth;
    private final OrderBook orders;
    private final Mischief mischief;

    Simulation(World world, long seed) {
        random = new SplittableRandom(seed);
        crew = new SimulatedCrew(world, random);
        sessions = crew.sessions;
        truth = new Truth(crew.operator, tally);
        orders = new OrderBook(sessions, crew.operator, truth, tally);
        mischief = new Mischief(sessions, crew.operator, truth, orders, random, tally);
    }

    /** Returns how often each kind of thing happened. */
    Multiset<String> run() {
        sessions.users().forEach(sessions::add);
        for (long step = 0; step < BUSY_STEPS; step++) {
            step();
            if (random.nextInt(STEPS_BETWEEN_ACTS) == 0) {
                mischief.act();
            }
        }
        settle();
        truth.compare(crew.map.snapshot());
        sessions.members().forEach(member -> truth.compareAround(member, crew.map.snapshot()));
        return tally;
    }

    @Override
    public void close() {
        crew.close();
    }

    private void settle() {
        long calm = 0;
        for (long step = 0; calm < CALM_STEPS; step++) {
            if (step == SETTLING_STEPS) {
                throw new AssertionError("never settled: " + sessions.members() + ", " + orders);
            }
            step();
            calm = sessions.isIdle() && orders.isEmpty() && mischief.hasWornOff() ? calm + 1 : 0;
        }
    }

    private void step() {
        crew.step().forEach(this::note);
        mischief.follow();
        orders.follow();
        sessions.members().stream().filter(mischief::knowsItsFrame).forEach(truth::compareBase);
    }

    private void note(SessionEvent event) {
        if (event instanceof SessionEvent.Left left && left.failed()) {
            // Losses can defeat a first login, or the goodbye of the session before it. Nothing else may end one.
            assertThat(left.reason()).containsAnyOf("does not answer", "already logged in");
            tally.add("logins that failed");
        } else if (event instanceof SessionEvent.Notice notice) {
            assertThat(notice.text()).doesNotStartWith("cannot");
        } else if (event instanceof SessionEvent.CrewNotice notice) {
            assertThat(notice.text()).doesNotContain("cannot plan");
            tally.add(
                    "reconnections",
                    notice.text().endsWith("reconnected") ? notice.accounts().size() : 0);
        }
    }
}
