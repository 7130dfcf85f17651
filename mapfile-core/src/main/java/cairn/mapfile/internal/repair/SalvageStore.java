package cairn.mapfile.internal.repair;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.schema.Head;
import cairn.mapfile.internal.store.RecordStore;
import cairn.mapfile.internal.store.Seal;
import cairn.mapfile.store.Batch;
import cairn.mapfile.store.ResCache;
import cairn.mapfile.store.SqliteResCache;
import com.google.common.collect.Lists;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A damaged store, to read: where it cannot give a whole record, the raw bytes of its files are tried. */
public final class SalvageStore implements ResCache {
    private final Optional<ResCache> store;
    private final List<RecordCarver> carvers;

    private SalvageStore(Optional<ResCache> store, List<RecordCarver> carvers) {
        this.store = store;
        this.carvers = carvers;
    }

    /** Takes over the store. */
    public static SalvageStore of(ResCache store) {
        return new SalvageStore(Optional.of(store), List.of());
    }

    public static SalvageStore of(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new MapException("there is no map at " + file);
        }
        List<RecordCarver> carvers = Stream.of(file, Path.of(file + "-wal"))
                .filter(Files::exists)
                .map(RecordCarver::new)
                .toList();
        return new SalvageStore(attempt(() -> Optional.of(SqliteResCache.openReadOnly(file))), carvers);
    }

    @Override
    public Optional<byte[]> read(String name) {
        Comparator<byte[]> age =
                Comparator.comparingLong(record -> name.equals(RecordStore.HEAD) ? Head.revisionOf(record) : 0);
        // The store first: free space can hold earlier versions of a record that has been overwritten.
        return readIntact(name)
                .or(() -> carvers.stream()
                        .flatMap(carver -> carver.candidates(name).stream())
                        .filter(record -> Seal.isWhole(name, record))
                        .reduce((earlier, later) -> age.compare(earlier, later) > 0 ? earlier : later));
    }

    /** Whether the head can be read, and is the newest. One from the file's free space can be earlier than the journal. */
    boolean hasCurrentHead() {
        return hasIntactHead()
                || read(RecordStore.HEAD)
                        .map(Head::revisionOf)
                        .filter(revision -> list(RecordStore.JOURNAL_PREFIX).stream()
                                .noneMatch(name -> RecordStore.numberOf(name) > revision
                                        && read(name).isPresent()))
                        .isPresent();
    }

    /** Whether the store itself gives the head. */
    boolean hasIntactHead() {
        return readIntact(RecordStore.HEAD).isPresent();
    }

    private Optional<byte[]> readIntact(String name) {
        return attempt(() -> store.flatMap(intact -> intact.read(name))).filter(record -> Seal.isWhole(name, record));
    }

    /** They include records that are ruined, and some that were deleted. */
    @Override
    public List<String> list(String prefix) {
        Set<String> names = new TreeSet<>(
                attempt(() -> store.map(intact -> intact.list(prefix))).orElse(List.of()));
        carvers.forEach(carver -> names.addAll(carver.names()));
        return names.stream()
                .filter(name -> name.startsWith(prefix) && RecordStore.isNumbered(name))
                .toList();
    }

    @Override
    public void prefetch(Collection<String> names) {
        store.ifPresent(intact -> intact.prefetch(names));
    }

    /** The highest commit count in any grid record's number, so that a copy which starts there reuses none. */
    @Override
    public long head() {
        return Lists.reverse(list(RecordStore.GRID_PREFIX)).stream()
                .filter(name -> read(name).isPresent())
                .mapToLong(name -> RecordStore.ticketOf(RecordStore.numberOf(name)))
                .findFirst()
                .orElse(0);
    }

    private static <T> Optional<T> attempt(Supplier<Optional<T>> read) {
        try {
            return read.get();
        } catch (MapException damaged) {
            return Optional.empty();
        }
    }

    @Override
    public boolean commit(long expectedHead, Batch batch) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void stage(Batch batch) {
        throw new UnsupportedOperationException();
    }

    @Override
    public <T> T reserved(Supplier<T> work) {
        throw new UnsupportedOperationException();
    }

    /** The store goes first: closing any other handle on its file drops this process's locks on it. */
    @Override
    public void close() {
        store.ifPresent(ResCache::close);
        carvers.forEach(RecordCarver::close);
    }
}
