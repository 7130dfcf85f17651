package cairn.app.console;

import cairn.session.Sessions;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * What the console can reach while playing.
 *
 * @param reloadAddons yields a line that says what it loaded
 * @param attack present in the practice world; may block, and returns false if the account is not in the world
 */
public record PlayControls(
        Sessions sessions, Supplier<CompletableFuture<String>> reloadAddons, Optional<Predicate<String>> attack) {}
