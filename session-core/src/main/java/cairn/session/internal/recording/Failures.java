package cairn.session.internal.recording;

import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Reads what went wrong in the background. */
public final class Failures {
    private Failures() {}

    /** What a future that completed exceptionally failed with. */
    public static Throwable of(CompletableFuture<?> failed) {
        Throwable thrown = failed.handle((value, failure) -> failure).join();
        return thrown instanceof CompletionException && thrown.getCause() != null ? thrown.getCause() : thrown;
    }

    public static String describe(Throwable failure) {
        return Objects.requireNonNullElse(failure.getMessage(), failure.toString());
    }
}
