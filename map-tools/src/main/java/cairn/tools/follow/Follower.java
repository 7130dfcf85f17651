package cairn.tools.follow;

import cairn.mapfile.ImportOptions;
import cairn.mapfile.ImportReport;
import cairn.mapfile.MapFile;
import cairn.mapfile.Progress;
import cairn.mapfile.client.ClientFollower;
import cairn.mapfile.client.Sources;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.client.CacheDirectory;
import cairn.mapfile.internal.client.ForkSqlite;
import cairn.mapfile.internal.text.Counts;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps a map current from one source. After a failure, the next call starts afresh. For one thread. */
public final class Follower implements AutoCloseable {
    /** Following and syncing in the background share their lines of the history. */
    public static final String FOLD_KEY = "background";

    private static final Duration USUAL_POLL = Duration.ofMillis(400);

    private final Consumer<String> warnings;
    private final Duration poll;
    private final Inbox inbox;
    private FollowedSource source;
    private @Nullable ClientFollower client;

    /** The warnings are about single files and records, which stop nothing else. */
    public Follower(FollowedSource source, Consumer<String> warnings) {
        this(source, warnings, USUAL_POLL);
    }

    Follower(FollowedSource source, Consumer<String> warnings, Duration poll) {
        this.poll = poll;
        this.source = source;
        this.warnings = warnings;
        inbox = new Inbox(source.path(), warnings);
    }

    /** The store that a path is or, for a client's folder, holds; otherwise the path itself. */
    public static Path resolve(Path path) {
        if (Files.notExists(path)) {
            throw new MapException(path + ": no such file or folder");
        }
        try {
            List<Path> files = Sources.filesAt(path);
            return files.size() == 1 && isStore(files.get(0)) ? files.get(0) : path;
        } catch (MapException emptyInbox) {
            return path;
        }
    }

    /** Whether this is another client's store, rather than an inbox. */
    public static boolean isStore(Path path) {
        return Files.isDirectory(path) ? CacheDirectory.isOne(path) : ForkSqlite.isOne(path) && !MapFile.isMap(path);
    }

    /** With the name of the store's map, once one has been found. */
    public FollowedSource source() {
        return source;
    }

    /** Finds the map in a store now, so that a wrong name is told at once. One that holds no map yet is waited for. */
    public void check(Progress progress) {
        try {
            connect(progress);
        } catch (MapException e) {
            if (!isStore(source.path())
                    || !Sources.databasesIn(source.path(), progress).isEmpty()) {
                throw e;
            }
        }
    }

    /** An empty folder counts as an inbox until a client starts to use it. */
    private void connect(Progress progress) {
        if (client == null && isStore(source.path())) {
            client = new ClientFollower(source.path(), source.database(), progress);
            source = new FollowedSource(
                    source.path(), Optional.of(client.database().databaseName()));
        }
    }

    /** Waits a moment, imports what is new, and says what that was. */
    public Optional<String> importNext(MapFile map, Progress progress) throws InterruptedException {
        ImportOptions options =
                ImportOptions.DEFAULT.withUpdate(true).withFoldKey(FOLD_KEY).withProgress(progress);
        try {
            connect(progress);
            return describe(
                    client != null
                            ? client.importNext(map, options, poll).stream().toList()
                            : inbox.importNext(map, options, poll));
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    private Optional<String> describe(List<ImportReport> reports) {
        reports.stream().flatMap(report -> report.sources().stream()).forEach(each -> {
            if (each.unrelated() && client == null) {
                warnings.accept(each.name() + " shares no grid with the map, so it may be of another world");
            }
            if (each.leftOutCount() > 0) {
                warnings.accept("left out " + Counts.plain(each.leftOutCount(), "record") + " of " + each.name()
                        + "; 'cairn map import --dry-run' lists them");
            }
        });
        int grids = reports.stream()
                .mapToInt(report -> report.added() + report.refreshed())
                .sum();
        int markers = reports.stream().mapToInt(ImportReport::markersAdded).sum();
        return grids + markers == 0
                ? Optional.empty()
                : Optional.of("took " + Counts.plain(grids, "grid") + " and " + Counts.plain(markers, "marker")
                        + " from " + source.path());
    }

    @Override
    public void close() {
        if (client != null) {
            client.close();
            client = null;
        }
    }
}
