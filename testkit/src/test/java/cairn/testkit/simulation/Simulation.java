package cairn.testkit.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.MapFile;
import cairn.mapfile.store.InMemoryResCache;
import cairn.session.MapLibrary;
import cairn.session.SessionEvent;
import cairn.session.Sessions;
import cairn.testkit.link.LinkFaults;
import cairn.testkit.server.PracticeOptions;
import cairn.testkit.server.SimulatedServer;
import cairn.testkit.world.World;
import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * Eight accounts on a virtual clock, over links that lose, repeat and reorder datagrams. The client's whole stack runs,
 * from the login dialogue to the map. A run throws {@link AssertionError} at the first broken promise.
 */
final class Simulation implements AutoCloseable {
    private static final PracticeOptions OPTIONS =
            PracticeOptions.of(8).withSpeed(4).withLateGrids(Duration.ofSeconds(3));

    private static final Duration STEP = Duration.ofMillis(50);
    private static final long BUSY_STEPS = Duration.ofSeconds(50).dividedBy(STEP);
    /** Long enough to notice a lost connection and come back. */
    private static final long SETTLING_STEPS = Duration.ofMinutes(3).dividedBy(STEP);
    /** A grid may take many tries, and the client calls itself idle before it has made them all. */
    private static final long CALM_STEPS = Duration.ofSeconds(15).dividedBy(STEP);

    private static final int STEPS_BETWEEN_ACTS = 5;

    private final Multiset<String> tally = TreeMultiset.create();
    private final Queue<Runnable> background = new ArrayDeque<>();
    private final MapFile map = MapFile.open(
            new InMemoryResCache(), Clock.fixed(Instant.parse("2025-01-01T00:00:00Z"), ZoneOffset.UTC), Runnable::run);
    private final RandomGenerator random;
    private final SimulatedServer server;
    private final Sessions sessions;
    private final Truth truth;
    private final OrderBook orders;
    private final Mischief mischief;

    Simulation(World world, long seed) {
        random = new SplittableRandom(seed);
        server = new SimulatedServer(world, OPTIONS, LinkFaults.BAD, random.nextLong());

        var library = new MapLibrary((genus, chrmap) -> map);
        sessions = new Sessions(server.connector(), server.ticker(), server.tokens(), library, background::add);
        truth = new Truth(server.operator(), tally);
        orders = new OrderBook(sessions, server.operator(), truth, tally);
        mischief = new Mischief(sessions, server.operator(), truth, orders, random, tally);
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
        truth.compare(map.snapshot());
        sessions.members().forEach(member -> truth.compareAround(member, map.snapshot()));
        return tally;
    }

    @Override
    public void close() {
        map.close();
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
        server.advance(STEP);
        sessions.tick().forEach(this::note);
        mischief.follow();
        orders.follow();
        sessions.members().stream().filter(mischief::knowsItsFrame).forEach(truth::compareBase);
        // The disk is sometimes a few ticks late.
        while (!background.isEmpty() && random.nextInt(4) != 0) {
            background.remove().run();
        }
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
