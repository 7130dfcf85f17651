package cairn.app.console;

import java.util.concurrent.atomic.AtomicBoolean;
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

    /** A job that lets the loop turn once. */
    static Job nextTurn() {
        var asked = new AtomicBoolean();
        return () -> asked.getAndSet(true);
    }
}
