package cairn.session;

import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Reads what went wrong in the background. */
final class Failures {
    private Failures() {}

    /** What a future that completed exceptionally failed with. */
    static Throwable of(CompletableFuture<?> failed) {
        Throwable thrown = failed.handle((value, failure) -> failure).join();
        return thrown instanceof CompletionException && thrown.getCause() != null ? thrown.getCause() : thrown;
    }

    static String describe(Throwable failure) {
        return Objects.requireNonNullElse(failure.getMessage(), failure.toString());
    }
}
