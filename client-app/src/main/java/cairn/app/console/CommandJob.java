package cairn.app.console;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A command that has started. The loop asks again on each turn, so no command ever holds it up. */
@FunctionalInterface
public interface CommandJob {
    CommandJob DONE = () -> true;

    /** Throws if the command has failed. */
    boolean isDone();

    /** Starts the next job once this one is done. */
    default CommandJob then(Supplier<CommandJob> next) {
        CommandJob first = this;
        return new CommandJob() {
            private @Nullable CommandJob second;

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
    static <T> CommandJob inBackground(Supplier<T> work, Executor background, Consumer<T> finish) {
        return when(CompletableFuture.supplyAsync(work, background), finish);
    }

    /** Hands the result to {@code finish}, on the loop. */
    static <T> CommandJob when(CompletableFuture<T> result, Consumer<T> finish) {
        CommandJob working = result::isDone;
        return working.then(() -> {
            finish.accept(result.join());
            return DONE;
        });
    }

    /** A job that lets the loop turn once. */
    static CommandJob nextTurn() {
        var asked = new AtomicBoolean();
        return () -> asked.getAndSet(true);
    }
}
