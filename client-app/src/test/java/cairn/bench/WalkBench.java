package cairn.bench;

import static com.google.common.base.Preconditions.checkState;

import cairn.session.MapLibrary;
import cairn.session.Order;
import cairn.session.Sessions;
import cairn.testkit.link.LinkFaults;
import cairn.testkit.server.PracticeOptions;
import cairn.testkit.server.SimulatedServer;
import cairn.testkit.world.World;
import com.google.common.primitives.Longs;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/**
 * What walking by routes costs, in processor time, with 64 accounts in one group in the generated world. The clock is
 * simulated and the server's work is left out, so other load on the machine hardly matters.
 */
public final class WalkBench {
    private static final int ACCOUNTS = 64;
    private static final int SPEED = 4;
    private static final Duration FRAME = Duration.ofMillis(16);
    private static final int STANDING_FRAMES = 1500;

    /** Through the village and the woods around it. */
    private static final int[][] LAP = {{60, 60}, {-120, 0}, {0, -120}, {120, 0}, {-60, 60}};

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final Queue<Runnable> background = new ArrayDeque<>();
    private final List<Long> ticks = new ArrayList<>();
    private final List<Long> tasks = new ArrayList<>();
    private final SimulatedServer server =
            new SimulatedServer(World.generated(1), PracticeOptions.of(ACCOUNTS).withSpeed(SPEED), LinkFaults.NONE, 1);
    private final Sessions sessions =
            new Sessions(server.connector(), server.ticker(), server.tokens(), MapLibrary.inMemory(), background::add);

    private WalkBench() {}

    public static void main(String[] arguments) {
        new WalkBench().run();
    }

    private void run() {
        sessions.users().forEach(sessions::add);
        runUntilIdle();
        sessions.control().selectAll();
        walkALap();
        ticks.clear();
        tasks.clear();

        walkALap();
        Figures.spread("tick of " + ACCOUNTS + " accounts, walking", Longs.toArray(ticks));
        Figures.spread("planning a step, or recording", Longs.toArray(tasks));
        ticks.clear();
        for (int i = 0; i < STANDING_FRAMES; i++) {
            frame();
        }
        Figures.spread("tick of " + ACCOUNTS + " accounts, standing", Longs.toArray(ticks));
    }

    private void walkALap() {
        for (int[] leg : LAP) {
            sessions.control().walkBy(leg[0], leg[1]);
            runUntilIdle();
            sessions.members()
                    .forEach(member -> checkState(member.order().state() == Order.State.ARRIVED, "%s", member.order()));
        }
    }

    private void runUntilIdle() {
        do {
            frame();
        } while (!sessions.isIdle());
    }

    private void frame() {
        server.advance(FRAME);
        ticks.add(timed(sessions::tick));
        while (!background.isEmpty()) {
            tasks.add(timed(background.remove()));
        }
    }

    private long timed(Runnable work) {
        long start = threads.getCurrentThreadCpuTime();
        work.run();
        return threads.getCurrentThreadCpuTime() - start;
    }
}
