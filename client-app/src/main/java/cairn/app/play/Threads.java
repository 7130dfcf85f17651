package cairn.app.play;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The client's background threads. They end when idle, and never keep the process alive. */
final class Threads {
    private static final int IDLE_SECONDS = 10;
    private static final int FEWEST = 4;

    private Threads() {}

    /** Each kind of work has its own, so that a slow download never holds up recording or drawing. */
    static ExecutorService pool(String purpose) {
        int size = Math.max(FEWEST, Runtime.getRuntime().availableProcessors());
        var pool = new ThreadPoolExecutor(
                size,
                size,
                IDLE_SECONDS,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                new ThreadFactoryBuilder()
                        .setNameFormat("cairn-" + purpose + "-%d")
                        .setDaemon(true)
                        .build());
        pool.allowCoreThreadTimeOut(true);
        return pool;
    }
}
