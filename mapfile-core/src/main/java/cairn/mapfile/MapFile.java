package cairn.mapfile;

import cairn.mapfile.coord.Place;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.commit.MapState;
import cairn.mapfile.internal.commit.MapWriter;
import cairn.mapfile.internal.commit.Storage;
import cairn.mapfile.internal.commit.Transaction;
import cairn.mapfile.internal.journal.CommitListeners;
import cairn.mapfile.internal.marker.MarkerEditor;
import cairn.mapfile.internal.merge.Importer;
import cairn.mapfile.internal.parallel.Pools;
import cairn.mapfile.internal.segment.Recorder;
import cairn.mapfile.internal.store.GridPacker;
import cairn.mapfile.internal.undo.Undoer;
import cairn.mapfile.internal.upkeep.Compaction;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerId;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.source.MapSource;
import cairn.mapfile.store.InMemoryResCache;
import cairn.mapfile.store.ResCache;
import cairn.mapfile.store.SqliteResCache;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * A map of one world: all the ground ever explored, and its markers.
 *
 * <pre>{@code
 * try (MapFile map = MapFile.openOrCreate(Path.of("village.cairn"))) {
 *     map.importFrom(List.of(HmapFile.at(Path.of("friend.hmap"))), ImportOptions.DEFAULT);
 *     map.snapshot().segments().forEach(System.out::println);
 * }
 * }</pre>
 *
 * <p><b>Threads.</b> Any thread may call any method. {@link #snapshot} never blocks. The others use the store, and those
 * that write take turns, also with other processes on the same file.
 *
 * <p><b>Crashes.</b> Each write is atomic: after a failure or a kill, the map is as before it or as after it. A write that
 * has returned survives a killed process. All but {@link #record} also survive a power cut, which can cost the last steps
 * recorded.
 *
 * <p><b>Errors.</b> Bad data, a refused request and a failing store throw {@link MapException}.
 */
public final class MapFile implements AutoCloseable {
    private static final Duration THREAD_IDLE_TIME = Duration.ofSeconds(5);

    private final Storage storage;
    private final MapWriter writer;
    private final CommitListeners listeners;
    private final Clock clock;
    private final AtomicReference<MapSnapshot> snapshot;

    private MapFile(ResCache store, Clock clock, Executor executor) {
        this.clock = clock;
        storage = Storage.over(store, executor);
        writer = new MapWriter(storage, clock);
        listeners = new CommitListeners(storage.records(), () -> writer.state().revision(), executor);
        snapshot = new AtomicReference<>(new MapSnapshot(writer.state()));
    }

    public static MapFile open(Path file) {
        return openFile(() -> SqliteResCache.open(file));
    }

    public static MapFile openOrCreate(Path file) {
        return openFile(() -> SqliteResCache.openOrCreate(file));
    }

    /** Writes fail, and the file stays as it is: zoom cells are built but not kept. */
    public static MapFile openReadOnly(Path file) {
        return openFile(() -> SqliteResCache.openReadOnly(file));
    }

    /** The first map of a process waits for SQLite's native library, and zstd's can load meanwhile. */
    private static MapFile openFile(Supplier<ResCache> store) {
        Executor threads = threads();
        GridPacker.loadLibraryOn(threads);
        return open(store.get(), Clock.systemUTC(), threads);
    }

    /** Whether this is a Cairn map, of any format, rather than some other file. */
    public static boolean isMap(Path file) {
        return SqliteResCache.isStore(file);
    }

    /** Whether {@link #open} would refuse the file because it, or its folder, may not be written. */
    public static boolean isWriteProtected(Path file) {
        return SqliteResCache.isWriteProtected(file);
    }

    public static MapFile inMemory() {
        return open(new InMemoryResCache());
    }

    /** On the system clock, with a background thread for each processor while there is work for it. */
    public static MapFile open(ResCache store) {
        return open(store, Clock.systemUTC(), threads());
    }

    private static Executor threads() {
        return Pools.of("map", Runtime.getRuntime().availableProcessors(), THREAD_IDLE_TIME);
    }

    /**
     * Takes over the store, and closes it with the map or on failing to open one.
     *
     * @param executor shares the work of long jobs, loads in the background and calls listeners; it may run tasks at once
     */
    public static MapFile open(ResCache store, Clock clock, Executor executor) {
        try {
            return new MapFile(store, clock, executor);
        } catch (RuntimeException e) {
            store.close();
            throw e;
        }
    }

    /** Drops replaced ground and the journal, so that nothing before can be undone. Refuses while the file is open anywhere. */
    public static CompactReport compact(Path file) {
        return Compaction.run(file, Clock.systemUTC());
    }

    /** The map as of this object's last write or {@link #refresh}. */
    public MapSnapshot snapshot() {
        return snapshot.updateAndGet(known -> {
            MapState state = writer.state();
            return known.state().equals(state) ? known : new MapSnapshot(state);
        });
    }

    /** Catches up with other processes' commits. Costs one small read if there are none. */
    @CanIgnoreReturnValue
    public MapSnapshot refresh() {
        writer.refresh();
        return announce(snapshot());
    }

    /** Why nothing can be written for now, if that is known without trying: the file has been moved or deleted, say. */
    public Optional<String> hazard() {
        return storage.records().store().hazard();
    }

    /** Calls the listener for each later commit, in order, on the executor, and never within a write. */
    public Subscription onCommit(Consumer<Commit> listener) {
        return listeners.add(listener);
    }

    /** Ties the map to a world. The first claim holds, and a claim for another is refused. */
    public void claimGenus(String genus) {
        write(transaction -> {
            transaction.describe(Commit.Kind.WORLD, genus);
            transaction.claimGenus(genus);
            return genus;
        });
    }

    /**
     * RecordStore ground as the server shows it, joining whatever segments it links.
     *
     * @param grids all in one session's frame, the character's own first
     * @param norepl says of a tileset's name whether it must not replace what was mapped before
     * @param confirmed whether the server has sent these grids a second time; see {@link RecordOutcome#NEEDS_CONFIRMATION}
     */
    @CanIgnoreReturnValue
    public RecordOutcome record(List<LiveGrid> grids, Predicate<String> norepl, boolean confirmed) {
        return write(transaction -> new Recorder(transaction, grids, norepl).plan(confirmed));
    }

    /** Adds a marker or, if the map has one of that kind, icon and name on that tile, gives that one this style. */
    @CanIgnoreReturnValue
    public Marker addMarker(String name, MarkerStyle style, Place place) {
        return write(transaction -> new MarkerEditor(transaction).add(name, style, place));
    }

    /** Like {@link #addMarker}, for what the server marks: empty if the player has deleted, renamed or moved it. */
    @CanIgnoreReturnValue
    public Optional<Marker> offerMarker(String name, MarkerStyle style, Place place) {
        return write(transaction -> new MarkerEditor(transaction).offer(name, style, place));
    }

    /** No import brings back the marker under its old name or on its old tile. */
    @CanIgnoreReturnValue
    public Marker editMarker(MarkerId id, String name, MarkerStyle style, Place place) {
        return write(transaction -> new MarkerEditor(transaction).edit(id, name, style, place));
    }

    /** No import brings it back. */
    public void removeMarker(MarkerId id) {
        write(transaction -> new MarkerEditor(transaction).remove(id));
    }

    /**
     * Imports all the sources in one commit. Other writes go on while they are read, and wait only while it is published.
     * Where two sources put different grids on one coordinate, the earlier has it.
     *
     * @throws CancellationException if the options' progress cancels it
     */
    @CanIgnoreReturnValue
    public ImportReport importFrom(List<? extends MapSource> sources, ImportOptions options) {
        return announce(new Importer(writer, options, clock.millis()).run(sources));
    }

    /**
     * Takes back the newest import or join that still stands, and returns it. Ground seen live since, and markers edited
     * since, stay. Refuses if ground recorded since depends on a join.
     */
    @CanIgnoreReturnValue
    public Commit undo() {
        return write(transaction -> new Undoer(transaction).plan());
    }

    @CanIgnoreReturnValue
    private <T> T write(Function<Transaction, T> plan) {
        return announce(writer.write(plan));
    }

    private <T> T announce(T result) {
        listeners.wake();
        return result;
    }

    /** Its snapshots cannot be read afterwards. Throws, naming a copy, if the file was moved after being written. */
    @Override
    public void close() {
        listeners.clear();
        storage.close();
    }
}
