package cairn.mapfile.internal.parallel;

import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Reads what went wrong in the background. */
public final class Failures {
    private Failures() {}

    /** What a future that completed exceptionally failed with. */
    public static Throwable of(CompletableFuture<?> failed) {
        return unwrap(failed.handle((value, failure) -> failure).join());
    }

    public static String describe(Throwable failure) {
        Throwable cause = unwrap(failure);
        return Objects.requireNonNullElse(cause.getMessage(), cause.toString());
    }

    public static Throwable unwrap(Throwable thrown) {
        return thrown instanceof CompletionException && thrown.getCause() != null ? thrown.getCause() : thrown;
    }
}
