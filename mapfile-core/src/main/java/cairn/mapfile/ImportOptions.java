package cairn.mapfile;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.Optional;
import java.util.function.Predicate;

/**
 * How to import. Under neither policy does a stored grid lose its coordinate.
 *
 * @param update whether newer ground replaces older and linked segments join; otherwise the import only adds
 * @param dryRun whether to report without writing
 * @param salvage whether to take the whole records of a source that is cut short, rather than fail
 * @param sourceName what the map remembers all the sources as, in place of their own names
 * @param foldKey for background work: imports in a row that have the same key, unless it is empty, share a line of
 *     the history
 * @param temporaryCover tells the tilesets that the game tags {@code norepl}, such as snow. An update keeps the ground
 *     that was known under them
 * @param threads the most threads that work on the import at once, the caller's included
 */
public record ImportOptions(
        boolean update,
        boolean dryRun,
        boolean salvage,
        Optional<String> sourceName,
        String foldKey,
        Optional<Predicate<String>> temporaryCover,
        int threads,
        Progress progress) {
    public static final ImportOptions DEFAULT = new ImportOptions(
            false, false, false, Optional.empty(), "", Optional.empty(), Integer.MAX_VALUE, Progress.NONE);

    public ImportOptions {
        checkArgument(threads > 0, "an import needs a thread");
    }

    public ImportOptions withUpdate(boolean update) {
        return new ImportOptions(update, dryRun, salvage, sourceName, foldKey, temporaryCover, threads, progress);
    }

    public ImportOptions withDryRun(boolean dryRun) {
        return new ImportOptions(update, dryRun, salvage, sourceName, foldKey, temporaryCover, threads, progress);
    }

    public ImportOptions withSalvage(boolean salvage) {
        return new ImportOptions(update, dryRun, salvage, sourceName, foldKey, temporaryCover, threads, progress);
    }

    public ImportOptions withSourceName(String name) {
        return new ImportOptions(
                update, dryRun, salvage, Optional.of(name), foldKey, temporaryCover, threads, progress);
    }

    public ImportOptions withFoldKey(String foldKey) {
        return new ImportOptions(update, dryRun, salvage, sourceName, foldKey, temporaryCover, threads, progress);
    }

    /** Takes, for example, {@code resources::isNorepl}. */
    public ImportOptions withTemporaryCover(Predicate<String> norepl) {
        return new ImportOptions(update, dryRun, salvage, sourceName, foldKey, Optional.of(norepl), threads, progress);
    }

    public ImportOptions withThreads(int threads) {
        return new ImportOptions(update, dryRun, salvage, sourceName, foldKey, temporaryCover, threads, progress);
    }

    public ImportOptions withProgress(Progress progress) {
        return new ImportOptions(update, dryRun, salvage, sourceName, foldKey, temporaryCover, threads, progress);
    }
}
