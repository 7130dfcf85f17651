package cairn.app.console;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A command that has started. The loop asks again on each turn, so no command ever holds it up. */
@FunctionalInterface
public interface Job {
    Job DONE = () -> true;

    /** Throws if the command has failed. */
    boolean isDone();

    /** Starts the next job once this one is done. */
    default Job then(Supplier<Job> next) {
        Job first = this;
        return new Job() {
            private @Nullable Job second;

            @Override
            public boolean isDone() {
                if (second == null && first.isDone()) {
                    second = next.get();
                }
                return second != null && second.isDone();
            }
        };
    }

    /** Does slow work off the loop, and then hands its result to {@code finish} on the loop. */
    static <T> Job inBackground(Supplier<T> work, Executor background, Consumer<T> finish) {
        return when(CompletableFuture.supplyAsync(work, background), finish);
    }

    /** Hands the result to {@code finish}, on the loop. */
    static <T> Job when(CompletableFuture<T> result, Consumer<T> finish) {
        Job working = result::isDone;
        return working.then(() -> {
            finish.accept(result.join());
            return DONE;
        });
    }

    /** A job that lets the loop turn once. */
    static Job nextTurn() {
        var asked = new AtomicBoolean();
        return () -> asked.getAndSet(true);
    }
}
