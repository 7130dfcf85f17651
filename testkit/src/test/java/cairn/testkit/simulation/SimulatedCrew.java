package cairn.testkit.simulation;

import cairn.mapfile.MapFile;
import cairn.mapfile.store.InMemoryResCache;
import cairn.session.MapLibrary;
import cairn.session.SessionEvent;
import cairn.session.Sessions;
import cairn.testkit.link.LinkFaults;
import cairn.testkit.server.Operator;
import cairn.testkit.server.PracticeOptions;
import cairn.testkit.server.SimulatedServer;
import cairn.testkit.world.World;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.random.RandomGenerator;

/** Eight accounts on a virtual clock, over links that lose, repeat and reorder datagrams. The client's whole stack runs. */
final class SimulatedCrew implements AutoCloseable {
    static final Duration STEP = Duration.ofMillis(50);

    private static final PracticeOptions OPTIONS =
            PracticeOptions.of(8).withSpeed(4).withLateGrids(Duration.ofSeconds(3));

    final MapFile map = MapFile.open(
            new InMemoryResCache(), Clock.fixed(Instant.parse("2025-01-01T00:00:00Z"), ZoneOffset.UTC), Runnable::run);
    final Operator operator;
    final Sessions sessions;
    private final Queue<Runnable> background = new ArrayDeque<>();
    private final RandomGenerator random;
    private final SimulatedServer server;

    SimulatedCrew(World world, RandomGenerator random) {
        this.random = random;
        server = new SimulatedServer(world, OPTIONS, LinkFaults.BAD, random.nextLong());
        operator = server.operator();
        sessions = new Sessions(
                server.connector(),
                server.ticker(),
                server.tokens(),
                new MapLibrary((genus, chrmap) -> map),
                background::add);
    }

    /** The disk and the planner are sometimes a few steps late. */
    List<SessionEvent> step() {
        while (!background.isEmpty() && random.nextInt(4) != 0) {
            background.remove().run();
        }
        server.advance(STEP);
        return sessions.tick();
    }

    @Override
    public void close() {
        map.close();
    }
}
