package cairn.render.ui;

import cairn.mapfile.internal.parallel.Failures;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Runs slow work off the UI thread and brings the outcome back to it, so that panels need no locks. */
public final class UiTasks {
    /** Each outcome may be a picture to upload, so a flood of them is spread over several frames. */
    private static final int MOST_PER_TURN = 12;

    private final Executor workers;
    private final Runnable wake;
    private final Queue<Runnable> outcomes = new ConcurrentLinkedQueue<>();
    private int unfinished;

    public UiTasks(Executor workers, Runnable wake) {
        this.workers = workers;
        this.wake = wake;
    }

    public <T> void run(Supplier<T> work, Consumer<T> onSuccess, Consumer<Throwable> onFailure) {
        await(start(work), onSuccess, onFailure);
    }

    public <T> CompletableFuture<T> start(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, workers);
    }

    public <T> void await(CompletableFuture<T> work, Consumer<T> onSuccess, Consumer<Throwable> onFailure) {
        unfinished++;
        var unused = work.whenComplete((value, failure) -> {
            outcomes.add(() -> {
                if (failure == null) {
                    onSuccess.accept(value);
                } else {
                    onFailure.accept(Failures.unwrap(failure));
                }
            });
            wake.run();
        });
    }

    /** Runs the callbacks of finished work, and returns whether there was any. */
    @CanIgnoreReturnValue
    public boolean deliver() {
        int delivered = 0;
        for (; delivered < MOST_PER_TURN && !outcomes.isEmpty(); delivered++) {
            unfinished--;
            outcomes.remove().run();
        }
        if (!outcomes.isEmpty()) {
            wake.run();
        }
        return delivered > 0;
    }

    public boolean isIdle() {
        return unfinished == 0;
    }

    /** Makes the loop turn. Any thread may call it. */
    public void wake() {
        wake.run();
    }
}
