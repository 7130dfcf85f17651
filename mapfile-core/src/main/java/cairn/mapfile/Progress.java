package cairn.mapfile;

import java.util.concurrent.CancellationException;

/** Follows a long job, and can stop it. Called on the job's thread. */
@FunctionalInterface
public interface Progress {
    Progress NONE = fraction -> {};

    /** How much is done, from 0 to 1. */
    void report(double fraction);

    /** Once this is true the job throws {@link CancellationException}, having changed nothing. */
    default boolean cancelled() {
        return false;
    }

    /** What a job calls as it goes: reports, and throws if the job is cancelled. */
    default void advance(double fraction) {
        report(fraction);
        if (cancelled()) {
            throw new CancellationException("cancelled");
        }
    }
}
