package cairn.mapfile.internal.parallel;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Runs tasks in parallel and hands their results on in order, on the submitting thread, with a bounded number in flight.
 *
 * <p>The caller runs whatever the executor has not started rather than wait for it. So pipelines can nest on one
 * executor, and finish even on an executor that is busy, stopped or never runs anything.
 */
public final class Pipeline<T> implements AutoCloseable {
    private static final int MAX_IN_FLIGHT = 32;
    private static final long HEAP_PER_TASK = 16 << 20;

    private final Executor executor;
    private final Consumer<T> results;
    private final int limit;
    private final Deque<FutureTask<T>> inFlight = new ArrayDeque<>();
    private volatile boolean abandoned;

    /** Tasks should each hold a few megabytes at most. */
    public Pipeline(Executor executor, Consumer<T> results) {
        this.executor = executor;
        this.results = results;
        Runtime machine = Runtime.getRuntime();
        long wanted = Math.min(MAX_IN_FLIGHT, 3L * machine.availableProcessors());
        limit = (int) Math.max(2, Math.min(wanted, machine.maxMemory() / HEAP_PER_TASK));
    }

    /** Lets a pipeline keep at most this many of an executor's threads busy. The caller runs the other tasks. */
    public static Executor sharing(Executor executor, int threads) {
        Semaphore free = new Semaphore(threads);
        return task -> {
            if (free.tryAcquire()) {
                executor.execute(() -> {
                    try {
                        task.run();
                    } finally {
                        free.release();
                    }
                });
            }
        };
    }

    /** May hand on earlier results, and throws what an earlier task threw. */
    public void submit(Supplier<T> work) {
        FutureTask<T> task = new FutureTask<>(() -> {
            if (abandoned) {
                throw new CancellationException();
            }
            return work.get();
        });
        inFlight.add(task);
        executor.execute(task);
        while (inFlight.size() > limit
                || (!inFlight.isEmpty() && inFlight.getFirst().isDone())) {
            handOnOldest();
        }
    }

    /** Hands on every result that is left. */
    public void finish() {
        while (!inFlight.isEmpty()) {
            handOnOldest();
        }
    }

    private void handOnOldest() {
        FutureTask<T> oldest = inFlight.getFirst();
        for (Iterator<FutureTask<T>> tasks = inFlight.iterator(); tasks.hasNext() && !oldest.isDone(); ) {
            tasks.next().run();
        }
        inFlight.removeFirst();
        try {
            results.accept(Uninterruptibles.getUninterruptibly(oldest));
        } catch (ExecutionException e) {
            Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
            throw new IllegalStateException(e);
        }
    }

    /** Drops the tasks that have not started, and waits for the others, so that none outlives its job. */
    @Override
    public void close() {
        abandoned = true;
        for (FutureTask<T> task : inFlight) {
            task.run();
            try {
                Uninterruptibles.getUninterruptibly(task);
            } catch (ExecutionException e) {
                // The job has failed already, and its first error is the one to tell.
            }
        }
        inFlight.clear();
    }
}
