package cairn.testkit.map;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.store.Batch;
import cairn.mapfile.store.ResCache;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/** Wraps a store, and fails when told to. */
public final class FaultyResCache implements ResCache {
    /** When a failing call fails. A caller cannot tell the two apart, and has to be right after either. */
    public enum Moment {
        BEFORE_ITS_WORK,
        AFTER_ITS_WORK
    }

    private final ResCache store;
    private final AtomicLong callsUntilFailure = new AtomicLong(-1);
    private final AtomicLong freeBytes = new AtomicLong(Long.MAX_VALUE);
    private volatile Moment moment = Moment.BEFORE_ITS_WORK;

    public FaultyResCache(ResCache store) {
        this.store = store;
    }

    /** The nth call from now, counting from 1, fails. Those after it work again. */
    public void failCall(int nth, Moment moment) {
        this.moment = moment;
        callsUntilFailure.set(nth);
    }

    /** Calls off the failure, and tells whether it had happened. */
    public boolean stopFailing() {
        return callsUntilFailure.getAndSet(-1) <= 0;
    }

    /** From now on, a batch that needs more than is left of this is refused. */
    public void leaveFree(long bytes) {
        freeBytes.set(bytes);
    }

    @Override
    public Optional<byte[]> read(String name) {
        return call(() -> store.read(name));
    }

    @Override
    public boolean isRemote() {
        return store.isRemote();
    }

    @Override
    public void prefetch(Collection<String> names) {
        store.prefetch(names);
    }

    @Override
    public List<String> list(String prefix) {
        return call(() -> store.list(prefix));
    }

    @Override
    public long head() {
        return call(store::head);
    }

    @Override
    public boolean commit(long expectedHead, Batch batch) {
        return call(() -> store.commit(expectedHead, fitting(batch)));
    }

    @Override
    public void stage(Batch batch) {
        call(() -> {
            store.stage(fitting(batch));
            return true;
        });
    }

    @Override
    public <T> T reserved(Supplier<T> work) {
        return call(() -> store.reserved(work));
    }

    @Override
    public List<String> audit() {
        return call(store::audit);
    }

    @Override
    public void close() {
        store.close();
    }

    private Batch fitting(Batch batch) {
        long needed =
                batch.puts().values().stream().mapToLong(bytes -> bytes.length).sum();
        if (freeBytes.getAndUpdate(free -> free < needed ? free : free - needed) < needed) {
            throw new MapException("the map cannot grow: the disk is full");
        }
        return batch;
    }

    @CanIgnoreReturnValue
    private <T> T call(Supplier<T> work) {
        if (callsUntilFailure.decrementAndGet() != 0) {
            return work.get();
        }
        if (moment == Moment.AFTER_ITS_WORK) {
            var unused = work.get();
        }
        throw new MapException("the store has failed, as planned");
    }
}
