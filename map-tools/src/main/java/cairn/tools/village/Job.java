package cairn.tools.village;

import cairn.mapfile.Progress;
import cairn.tools.cli.Failure;
import cairn.tools.postgres.UnreachableException;
import cairn.tools.village.JobStatus.State;
import com.google.common.collect.Comparators;
import com.google.common.util.concurrent.Uninterruptibles;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Repeats a step on a thread of its own. After a failure it waits longer each time, and never gives up. */
final class Job implements Progress {
    /** Does what is due, and says what that was if it was anything. */
    interface Step {
        Optional<String> run(Progress progress) throws InterruptedException;
    }

    private static final Duration FIRST_RETRY = Duration.ofSeconds(1);
    private static final Duration LONGEST_RETRY = Duration.ofSeconds(10);

    private final Duration pause;
    private final Step step;
    private final Consumer<JobStatus> listener;
    private final Thread thread;
    private final CountDownLatch finishing = new CountDownLatch(1);
    private volatile boolean cancelled;
    private volatile JobStatus status;

    /**
     * @param tidy runs on the job's thread at its end
     * @param listener hears, on that thread, of each thing done, each new failure and each recovery
     */
    Job(String name, Duration pause, Step step, Runnable tidy, Consumer<JobStatus> listener) {
        this.pause = pause;
        this.step = step;
        this.listener = listener;
        status = new JobStatus(name, State.STARTING, "starting");
        thread = new Thread(
                () -> {
                    repeat();
                    tidy.run();
                },
                "cairn-" + name);
        thread.setDaemon(true);
    }

    void start() {
        thread.start();
    }

    JobStatus status() {
        return status;
    }

    private void repeat() {
        Duration retry = FIRST_RETRY;
        Duration wait;
        do {
            boolean worked = runStep();
            wait = worked ? pause : retry;
            retry = worked ? FIRST_RETRY : Comparators.min(retry.multipliedBy(2), LONGEST_RETRY);
        } while (!Uninterruptibles.awaitUninterruptibly(finishing, wait));
        if (status.state() == State.UP_TO_DATE && !cancelled) {
            runStep();
        }
    }

    @CanIgnoreReturnValue
    private boolean runStep() {
        try {
            Optional<String> done = step.run(this);
            if (done.isPresent() || status.state() != State.UP_TO_DATE) {
                announce(new JobStatus(status.job(), State.UP_TO_DATE, done.orElse("up to date")));
            }
            return true;
        } catch (RuntimeException | InterruptedException e) {
            JobStatus failing = new JobStatus(
                    status.job(),
                    e instanceof UnreachableException ? State.OFFLINE : State.FAILING,
                    Failure.describe(e));
            if (!cancelled() && !failing.equals(status)) {
                announce(failing);
            }
            return false;
        }
    }

    private void announce(JobStatus next) {
        status = next;
        listener.accept(next);
    }

    @Override
    public void report(double fraction) {}

    @Override
    public boolean cancelled() {
        return cancelled;
    }

    /** Ends the job after one more step, which takes along what has just been recorded. */
    void finish() {
        finishing.countDown();
    }

    void cancel() {
        cancelled = true;
    }

    /** A step that hangs on the network is left behind. Its writes are atomic, and the next run catches up. */
    void awaitEnd(long deadlineNanos) {
        Uninterruptibles.joinUninterruptibly(
                thread, Math.max(1, deadlineNanos - System.nanoTime()), TimeUnit.NANOSECONDS);
    }
}
