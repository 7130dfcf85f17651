package cairn.bench;

import static com.google.common.base.Preconditions.checkState;

import cairn.session.Control;
import cairn.session.Member;
import cairn.session.Ordered;
import cairn.testkit.server.PracticeOptions;
import cairn.tools.JavaCommand;
import com.google.common.primitives.Longs;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * What it costs to keep accounts online. The practice server and the map share the process and its 256 MB heap, so the
 * cost of an account includes the server's side of it.
 */
public final class SessionBench {
    private static final int HEAP_MEBIBYTES = 256;
    private static final int ACCOUNTS = 64;
    private static final int SPEED = 20;

    /** The threads that log in and load end after a few idle seconds. */
    private static final Duration REST = Duration.ofSeconds(6);

    /** Round the four grids that meet at the start, which leaves a session holding more ground than at login. */
    private static final int[][] LAP = {{60, 60}, {-120, 0}, {0, -120}, {120, 0}, {-60, 60}};

    private final Crowd crowd;
    private final List<Long> ticks = new ArrayList<>();
    private final List<Long> scenes = new ArrayList<>();

    private SessionBench(Crowd crowd) {
        this.crowd = crowd;
    }

    /** Takes an optional {@code .hmap} to walk on. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        if (Runtime.getRuntime().maxMemory() > HEAP_MEBIBYTES * 1024L * 1024) {
            runInASmallHeap(arguments);
            return;
        }
        try (Crowd crowd =
                new Crowd(Crowd.worldOf(arguments), PracticeOptions.of(ACCOUNTS).withSpeed(SPEED))) {
            new SessionBench(crowd).run();
        }
    }

    private static void runInASmallHeap(String[] arguments) throws IOException, InterruptedException {
        List<String> command = JavaCommand.of(
                SessionBench.class.getName(), List.of("-Xmx" + HEAP_MEBIBYTES + "m", "-XX:+ExitOnOutOfMemoryError"));
        command.addAll(List.of(arguments));
        checkState(new ProcessBuilder(command).inheritIO().start().waitFor() == 0, "the benchmark failed");
    }

    private void run() {
        walkALapWith(1);
        crowd.runFor(REST, () -> {});
        double heapOfOne = Crowd.liveHeapMegabytes();
        int threadsOfOne = Crowd.threads();

        walkALapWith(ACCOUNTS / 2);
        Figures.print(
                "32 accounts, the server and the map",
                "%.0f MB live in a heap of %d MB",
                Crowd.liveHeapMegabytes(),
                HEAP_MEBIBYTES);

        walkALapWith(ACCOUNTS);
        report("walking");
        crowd.runFor(REST, this::sample);
        report("standing");

        double grids = crowd.sessions().members().stream()
                .mapToInt(Member::gridCount)
                .average()
                .orElseThrow();
        double each = (Crowd.liveHeapMegabytes() - heapOfOne) / (ACCOUNTS - 1);
        Figures.print("heap for each dormant account", "%.2f MB, holding %.0f grids", each, grids);
        Figures.print("threads", "%d with one account, %d with %d", threadsOfOne, Crowd.threads(), ACCOUNTS);
    }

    private void walkALapWith(int accounts) {
        crowd.growTo(accounts);
        ticks.clear();
        scenes.clear();
        Control control = crowd.sessions().control();
        control.selectAll();
        for (int[] leg : LAP) {
            Ordered ordered = control.walkBy(leg[0], leg[1]);
            checkState(ordered.sent() == accounts, "%s", ordered);
            crowd.runUntilIdle(this::sample);
        }
    }

    private void sample() {
        ticks.add(crowd.tickNanos());
        long start = System.nanoTime();
        crowd.sessions().scene();
        scenes.add(System.nanoTime() - start);
    }

    private void report(String activity) {
        report("tick of " + ACCOUNTS + " accounts, " + activity, ticks);
        report("merged scene of " + ACCOUNTS + " accounts, " + activity, scenes);
    }

    private static void report(String what, List<Long> nanos) {
        Figures.spread(what, Longs.toArray(nanos));
        nanos.clear();
    }
}
