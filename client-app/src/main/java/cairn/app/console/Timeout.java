package cairn.app.console;

import cairn.tools.cli.Failure;
import com.google.common.base.Stopwatch;
import com.google.common.base.Ticker;
import java.time.Duration;
import java.util.function.Supplier;

/** Fails a command that has waited for two minutes with no progress. */
final class Timeout {
    private static final Duration LONGEST = Duration.ofMinutes(2);

    private final Stopwatch waited;

    Timeout(Ticker clock) {
        waited = Stopwatch.createStarted(clock);
    }

    /** Restarts the timer after progress. */
    void renew() {
        waited.reset().start();
    }

    /** Returns {@code done}, or throws once that has been false for too long. */
    boolean until(boolean done, Supplier<String> awaited) {
        if (!done && waited.elapsed().compareTo(LONGEST) > 0) {
            throw new Failure("gave up after " + LONGEST.toMinutes() + " minutes of waiting for " + awaited.get());
        }
        return done;
    }
}
