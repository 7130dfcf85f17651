package cairn.app.play;

import cairn.mapfile.internal.parallel.Pools;
import java.time.Duration;
import java.util.concurrent.ExecutorService;

/** The client's background threads. */
final class Threads {
    private static final Duration IDLE_TIME = Duration.ofSeconds(10);
    private static final int FEWEST = 4;

    private Threads() {}

    /** Each kind of work has its own, so that a slow download never holds up recording or drawing. */
    static ExecutorService pool(String purpose) {
        int size = Math.max(FEWEST, Runtime.getRuntime().availableProcessors());
        return Pools.of(purpose, size, IDLE_TIME);
    }
}
