package cairn.mapfile.client;

import cairn.mapfile.ImportOptions;
import cairn.mapfile.ImportReport;
import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Progress;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.client.IncrementalReader;
import cairn.mapfile.internal.client.IncrementalReader.PlacedMarker;
import cairn.mapfile.internal.client.RecordChanges;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.source.MapSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Keeps a map current from another client's cache directory or SQLite file while that client plays. It only reads the
 * store, and takes no lock that the client could wait for. Ground that the keeper has forgotten stays away until the
 * client sees it again.
 *
 * <p>For one thread. After any exception, a replaced store's included, close it and start a new one.
 */
public final class ClientFollower implements AutoCloseable {
    private record Part(ClientDatabase of, MapFile into, Consumer<Sink> records) implements MapSource {
        @Override
        public String name() {
            return of.name();
        }

        @Override
        public Optional<String> genus() {
            return of.genus();
        }

        @Override
        public void read(Sink sink) {
            records.accept(new WithoutForgotten(into.refresh(), sink));
        }
    }

    private final Path store;
    private final Object fileIdentity;
    private final RecordChanges changes;
    private final ClientDatabase database;
    private final IncrementalReader reader;
    private boolean hasReadAll;

    /** Searches the store for the map, as {@link Sources#at(Path, Optional, Progress)} does. */
    public ClientFollower(Path store, Optional<String> databaseName, Progress progress) {
        this.store = store;
        fileIdentity = identityOf(store);
        // Before the search, so that nothing written during it is missed.
        changes = RecordChanges.of(store);
        try {
            database = Sources.choose(store, databaseName, progress);
        } catch (RuntimeException e) {
            changes.close();
            throw e;
        }
        reader = new IncrementalReader(database.stored());
    }

    /** The map that is followed. */
    public ClientDatabase database() {
        return database;
    }

    /**
     * The first call imports the whole database. Each later one waits that long, and imports what the client has written
     * meanwhile, if anything.
     */
    public Optional<ImportReport> importNext(MapFile map, ImportOptions options, Duration wait)
            throws InterruptedException {
        if (!hasReadAll) {
            hasReadAll = true;
            return Optional.of(map.importFrom(List.of(new Part(database, map, reader::readAll)), options));
        }
        var written = changes.await(wait);
        if (!identityOf(store).equals(fileIdentity)) {
            throw new MapException(store + " has been replaced");
        }
        IncrementalReader.Update update = reader.read(written);
        update.renamed().forEach((old, renamed) -> rename(map, old, renamed, options.foldKey()));
        if (update.grids().isEmpty()) {
            return Optional.empty();
        }
        MapSource part = new Part(database, map, sink -> {
            update.grids().forEach(sink::grid);
            update.markers().forEach(sink::marker);
        });
        return Optional.of(map.importFrom(List.of(part), options));
    }

    private void rename(MapFile map, PlacedMarker old, PlacedMarker renamed, String foldKey) {
        MapSnapshot now = map.refresh();
        Optional<LocatedMarker> flag = find(now, old);
        if (flag.isPresent()
                && (old.name().equals(renamed.name()) || find(now, renamed).isEmpty())) {
            map.edit(editor -> {
                editor.editMarker(flag.get().marker().id(), renamed.name(), renamed.style(), renamed.place());
                editor.describe(database.name());
                editor.foldInto(foldKey);
            });
        }
    }

    private static Optional<LocatedMarker> find(MapSnapshot map, PlacedMarker flag) {
        return map.resolve(flag.place())
                .flatMap(tile -> map.markers().stream()
                        .filter(located -> located.tile().equals(tile)
                                && located.marker().name().equals(flag.name())
                                && located.marker().style() instanceof MarkerStyle.Flag)
                        .findFirst());
    }

    /** Windows gives no file key, but keeps a true creation time. */
    private static Object identityOf(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return attributes.fileKey() != null ? attributes.fileKey() : attributes.creationTime();
        } catch (IOException e) {
            throw MapException.io("read", file, e);
        }
    }

    @Override
    public void close() {
        changes.close();
    }
}
