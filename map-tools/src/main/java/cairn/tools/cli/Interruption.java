package cairn.tools.cli;

import com.google.common.util.concurrent.Uninterruptibles;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Turns Ctrl-C into a request to cancel. The process then waits for the job, and ends with the job's own status, which
 * tells truly whether it got as far as changing anything.
 */
public final class Interruption {
    /** A job that is stuck, on a dead network drive say, is cut off. Its writes are atomic all the same. */
    private static final int PATIENCE_SECONDS = 30;

    private final CountDownLatch ended = new CountDownLatch(1);
    private @Nullable Thread hook;
    private volatile boolean happened;
    private volatile int status;

    public void watch() {
        if (hook == null) {
            hook = new Thread(this::awaitJob, "cairn-cancel");
            try {
                Runtime.getRuntime().addShutdownHook(hook);
            } catch (IllegalStateException alreadyEnding) {
                happened = true;
            }
        }
    }

    public boolean happened() {
        return happened;
    }

    public void jobEnded(int exitStatus) {
        status = exitStatus;
        ended.countDown();
        try {
            if (hook != null) {
                Runtime.getRuntime().removeShutdownHook(hook);
            }
        } catch (IllegalStateException alreadyEnding) {
            // The hook is running, and ends the process.
        }
    }

    private void awaitJob() {
        happened = true;
        if (Uninterruptibles.awaitUninterruptibly(ended, PATIENCE_SECONDS, TimeUnit.SECONDS)) {
            Runtime.getRuntime().halt(status);
        }
    }
}
