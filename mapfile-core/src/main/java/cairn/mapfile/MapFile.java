package cairn.mapfile;

import cairn.mapfile.coord.Place;
import cairn.mapfile.edit.Effect;
import cairn.mapfile.edit.MapEditor;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.commit.MapState;
import cairn.mapfile.internal.commit.MapWriter;
import cairn.mapfile.internal.commit.Storage;
import cairn.mapfile.internal.commit.Transaction;
import cairn.mapfile.internal.edit.NoteEditor;
import cairn.mapfile.internal.edit.TransactionEditor;
import cairn.mapfile.internal.index.Key;
import cairn.mapfile.internal.journal.CommitListeners;
import cairn.mapfile.internal.marker.MarkerEditor;
import cairn.mapfile.internal.merge.Importer;
import cairn.mapfile.internal.migration.Migration;
import cairn.mapfile.internal.parallel.Pools;
import cairn.mapfile.internal.repair.Repair;
import cairn.mapfile.internal.repair.SalvageStore;
import cairn.mapfile.internal.schema.Schema;
import cairn.mapfile.internal.segment.Recorder;
import cairn.mapfile.internal.store.RecordPacker;
import cairn.mapfile.internal.undo.Undoer;
import cairn.mapfile.internal.upkeep.Compaction;
import cairn.mapfile.internal.upkeep.DeadPages;
import cairn.mapfile.internal.upkeep.NewMapFile;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerId;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.note.Entrance;
import cairn.mapfile.source.MapSource;
import cairn.mapfile.store.InMemoryResCache;
import cairn.mapfile.store.ResCache;
import cairn.mapfile.store.SqliteResCache;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
 * has returned survives a killed process. All but those of play ({@link #record}, {@link #recordEntrance}, {@link #offerMarker}) and tool data also survive a power
 * cut.
 *
 * <p><b>Errors.</b> Bad data, a refused request and a failing store throw {@link MapException}.
 */
public final class MapFile implements AutoCloseable {
    /** For how long {@link #compact(Path)} keeps what undoes an entry of the history. */
    public static final Duration DEFAULT_UNDO_KEPT = Duration.ofDays(30);

    private static final Duration THREAD_IDLE_TIME = Duration.ofSeconds(5);

    private final Storage storage;
    private final MapWriter writer;
    private final CommitListeners listeners;
    private final Clock clock;
    private final AtomicReference<MapSnapshot> snapshot;

    private MapFile(ResCache store, Clock clock, Executor executor) {
        this.clock = clock;
        storage = Storage.over(Migration.upToDate(store, executor), executor, clock);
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

    /** Loads zstd's native library in the background, while the first open of a process waits for SQLite's. */
    private static MapFile openFile(Supplier<ResCache> store) {
        Executor threads = threads();
        RecordPacker.loadLibraryOn(threads);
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

    /** Like {@link #compact(Path, Duration)}, keeping what undoes the last 30 days. */
    public static CompactReport compact(Path file) {
        return compact(file, DEFAULT_UNDO_KEPT);
    }

    /**
     * Shrinks a map by dropping replaced ground and the journal. Refuses while the file is open anywhere.
     *
     * @param keep entries of the history that are younger than this can still be undone
     */
    public static CompactReport compact(Path file, Duration keep) {
        long bytesBefore = file.toFile().length();
        AtomicReference<String> notShrunk = new AtomicReference<>();
        int removed =
                SqliteResCache.vacuumAfter(file, store -> compact(store, Clock.systemUTC(), keep), notShrunk::set);
        return new CompactReport(removed, bytesBefore, file.toFile().length(), Optional.ofNullable(notShrunk.get()));
    }

    /** The same for any store, which nothing else may have open as a map. Returns how many records went. */
    @CanIgnoreReturnValue
    public static int compact(ResCache store, Clock clock, Duration keep) {
        return Compaction.run(Migration.upToDate(store, Runnable::run), clock, keep);
    }

    /**
     * Keeps the zoom cells that are built from now on in a file of their own, created if need be, so that a map that is only
     * read does not build them again next time. That file can be deleted whenever it is not in use. Call it at most once.
     */
    public void keepCellsIn(Path file) {
        storage.cells().keepIn(() -> SqliteResCache.openOrCreate(file));
    }

    /**
     * Writes a new map from all that can be read of a damaged one, which stays as it is. It searches the file's raw bytes
     * where SQLite cannot help. This process must not have the damaged map open, and the target must not exist.
     */
    @CanIgnoreReturnValue
    public static RepairReport repair(Path damaged, Path target, Progress progress) {
        return repair(SalvageStore.of(damaged), target, progress);
    }

    /** The same for any store, which it takes over and closes. */
    @CanIgnoreReturnValue
    public static RepairReport repair(ResCache damaged, Path target, Progress progress) {
        try (SalvageStore store = damaged instanceof SalvageStore salvage ? salvage : SalvageStore.of(damaged);
                Repair repair = new Repair(store, threads())) {
            return NewMapFile.write(target, store.head(), fresh -> repair.writeTo(fresh, Clock.systemUTC(), progress));
        }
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
     * Records ground as the server shows it, joining whatever segments it links.
     *
     * @param grids all in one session's frame, the character's own first
     * @param norepl says of a tileset's name whether it must not replace what was mapped before
     * @param confirmed whether the server has sent these grids a second time; see {@link RecordOutcome#NEEDS_CONFIRMATION}
     */
    @CanIgnoreReturnValue
    public RecordOutcome record(List<LiveGrid> grids, Predicate<String> norepl, boolean confirmed) {
        return write(transaction -> new Recorder(transaction, grids, norepl).plan(confirmed));
    }

    /** Records that a character went in at one place and came out at the other, unless the map knows that entrance. */
    public void recordEntrance(Place from, Place to) {
        write(transaction -> {
            new NoteEditor(transaction).addEntrance(new Entrance(from, to, true));
            return from;
        });
    }

    /** See {@link MapEditor#addMarker}. */
    @CanIgnoreReturnValue
    public Marker addMarker(String name, MarkerStyle style, Place place) {
        return write(
                transaction -> TransactionEditor.plan(transaction, editor -> editor.addMarker(name, style, place)));
    }

    /**
     * Records what the server marks, with no entry in the history. A landmark that the map has takes the new data, and the
     * new name unless the player has renamed it. Empty if the player has deleted or moved it.
     */
    @CanIgnoreReturnValue
    public Optional<Marker> offerMarker(String name, MarkerStyle style, Place place) {
        return write(transaction -> new MarkerEditor(transaction).offer(name, style, place));
    }

    /** No import brings back the marker under its old name or on its old tile. */
    @CanIgnoreReturnValue
    public Marker editMarker(MarkerId id, String name, MarkerStyle style, Place place) {
        return write(transaction ->
                TransactionEditor.plan(transaction, editor -> editor.editMarker(id, name, style, place)));
    }

    /** No import brings it back. */
    public void removeMarker(MarkerId id) {
        edit(editor -> editor.removeMarker(id));
    }

    /**
     * Imports all the sources in one commit. Other writes go on while they are read, and wait only while it is published.
     * Where two sources put different grids on one coordinate, the earlier has it.
     *
     * @throws CancellationException if the options' progress cancels it
     */
    @CanIgnoreReturnValue
    public ImportReport importFrom(List<? extends MapSource> sources, ImportOptions options) {
        return announce(Importer.run(writer, sources, options, clock.millis()));
    }

    /**
     * Makes any number of changes to markers, secrets, names and entrances, or forgets ground, as one commit. If the
     * function throws, nothing changes.
     */
    @CanIgnoreReturnValue
    public Effect edit(Consumer<MapEditor> edits) {
        return write(transaction -> plan(transaction, edits));
    }

    /** What {@link #edit} would do. It writes nothing, so a read-only map can answer. */
    public Effect preview(Consumer<MapEditor> edits) {
        return plan(writer.rehearse(), edits);
    }

    private static Effect plan(Transaction transaction, Consumer<MapEditor> edits) {
        return TransactionEditor.plan(transaction, editor -> {
            edits.accept(editor);
            return transaction.effect();
        });
    }

    /** Lets sync and upload send these flags, or makes them private again. It makes no revision, and no undo touches it. */
    public void shareMarkers(Collection<MarkerId> markers, boolean shared) {
        Map<Long, byte[]> rows = new HashMap<>();
        markers.forEach(id -> rows.put(id.value(), new byte[shared ? 1 : 0]));
        putToolData(Schema.SHARED_MARKERS_SPACE, rows);
    }

    /**
     * Stores a tool's own values, such as its settings and cursors, in one write; an empty array deletes one. They make
     * no revision, no undo touches them, and they never leave the map. A repair drops them.
     *
     * @param space any number but 0 that keeps this tool's keys apart from others'
     */
    public void putToolData(long space, Map<Long, byte[]> values) {
        write(transaction -> {
            values.forEach((key, value) ->
                    transaction.set(new Key(Schema.TOOL_DATA, space, key), value.length == 0 ? null : value.clone()));
            return values;
        });
    }

    /**
     * Takes back the newest entry of the history that still stands, and returns it. Ground seen live since stays. Refuses
     * if ground recorded since depends on a join that the entry made.
     */
    @CanIgnoreReturnValue
    public Commit undo() {
        return undo(false).entry();
    }

    /** Like {@link #undo()}, with a full report. A dry run writes nothing, and refuses as the real one would. */
    @CanIgnoreReturnValue
    public UndoReport undo(boolean dryRun) {
        return reverse(Undoer.Direction.UNDO, dryRun);
    }

    /** Reverses the last undo, and returns the entry that stands again. Any new entry ends what can be redone. */
    @CanIgnoreReturnValue
    public Commit redo() {
        return redo(false).entry();
    }

    /** Like {@link #redo()}, with a full report. A dry run writes nothing, and refuses as the real one would. */
    @CanIgnoreReturnValue
    public UndoReport redo(boolean dryRun) {
        return reverse(Undoer.Direction.REDO, dryRun);
    }

    private UndoReport reverse(Undoer.Direction direction, boolean dryRun) {
        Function<Transaction, UndoReport> plan = transaction -> new Undoer(transaction, direction).plan();
        return dryRun ? plan.apply(writer.rehearse()) : write(plan);
    }

    @CanIgnoreReturnValue
    private <T> T write(Function<Transaction, T> plan) {
        return announce(writer.write(plan));
    }

    private <T> T announce(T result) {
        listeners.wake();
        return result;
    }

    /**
     * Its snapshots cannot be read afterwards. If it has written much and the file is open nowhere else, the index's old
     * pages are freed for reuse. Throws, naming a copy, if the file was moved after being written.
     */
    @Override
    public void close() {
        listeners.clear();
        storage.close();
        DeadPages.freeIfMany(storage.records().store(), writer.state().head(), writer.takePagesReplaced());
    }
}
