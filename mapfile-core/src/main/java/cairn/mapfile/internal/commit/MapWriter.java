package cairn.mapfile.internal.commit;

import static java.util.Objects.requireNonNull;

import cairn.mapfile.internal.schema.Head;
import cairn.mapfile.internal.store.RecordStore;
import cairn.mapfile.internal.store.Seal;
import cairn.mapfile.store.Batch;
import cairn.mapfile.store.ResCache;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.time.Clock;
import java.util.Comparator;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Commits plans one at a time, and publishes the snapshot that each leads to. */
public final class MapWriter {
    private static final Comparator<MapState> AGE =
            Comparator.comparingLong(MapState::revision).thenComparingLong(MapState::storeHead);

    private final Storage storage;
    private final ResCache store;
    private final Clock clock;
    private final AtomicReference<MapState> current;
    private final Object writing = new Object();
    private final AtomicLong pagesReplaced = new AtomicLong();

    public MapWriter(Storage storage, Clock clock) {
        this.storage = storage;
        this.clock = clock;
        store = storage.records().store();
        current = new AtomicReference<>(load(store.head(), null));
    }

    public MapState state() {
        return requireNonNull(current.get());
    }

    @CanIgnoreReturnValue
    public MapState refresh() {
        MapState known = state();
        long storeHead = store.head();
        return storeHead == known.storeHead() ? known : publish(load(storeHead, known));
    }

    /** Another process can commit between the two reads. A plan on that state then fails its commit and runs again. */
    private MapState load(long storeHead, @Nullable MapState previous) {
        return new MapState(storage, storeHead, storage.records().readHead(storeHead), previous);
    }

    @CanIgnoreReturnValue
    private MapState publish(MapState next) {
        return current.accumulateAndGet(next, (known, offered) -> AGE.compare(offered, known) > 0 ? offered : known);
    }

    /** A transaction on the latest state. Used by itself, it is a dry run. */
    public Transaction rehearse() {
        return new Transaction(refresh(), clock.instant());
    }

    /** Commits what the plan puts in a transaction. It runs again if another process commits first. */
    @CanIgnoreReturnValue
    public <T> T write(Function<Transaction, T> plan) {
        return retryUntilCommitted(() -> {
            Transaction transaction = rehearse();
            T result = plan.apply(transaction);
            return commit(transaction) ? Optional.of(result) : Optional.empty();
        });
    }

    private boolean commit(Transaction transaction) {
        MapState base = transaction.base();
        if (!transaction.changesMap()) {
            if (!transaction.batch().isEmpty()) {
                store.stage(transaction.batch());
            }
            return true;
        }
        Head head = transaction.finish();
        if (!store.commit(base.storeHead(), transaction.batch())) {
            return false;
        }
        pagesReplaced.addAndGet(transaction.pagesReplaced());
        transaction.warmCaches();
        publish(new MapState(storage, base.storeHead() + 1, head, base));
        return true;
    }

    /** Roughly how many dead pages this writer has left since it was last asked. */
    public long takePagesReplaced() {
        return pagesReplaced.getAndSet(0);
    }

    /** Makes an empty commit and returns the store's new head, a number under which only the caller will stage records. */
    public long takeTicket() {
        return retryUntilCommitted(() -> {
            MapState base = refresh();
            Batch sameHead = new Batch();
            Seal.put(sameHead, RecordStore.HEAD, base.head().toBytes());
            return store.commit(base.storeHead(), sameHead) ? Optional.of(base.storeHead() + 1) : Optional.empty();
        });
    }

    private <T> T retryUntilCommitted(Supplier<Optional<T>> attempt) {
        synchronized (writing) {
            Optional<T> result = attempt.get();
            while (result.isEmpty()) {
                result = store.reserved(attempt);
            }
            return result.get();
        }
    }
}
