package cairn.mapfile.internal.migration;

import cairn.mapfile.internal.store.RecordStore;
import cairn.mapfile.store.Batch;
import cairn.mapfile.store.ResCache;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A read-only store of format 1, with the records that a migration would write laid over it in memory. */
final class UpgradedView implements ResCache {
    private final ResCache store;
    private final Executor executor;
    private final Map<String, byte[]> overlay = new ConcurrentHashMap<>();
    private long upgradedHead = -1;

    UpgradedView(ResCache store, Executor executor) {
        this.store = store;
        this.executor = executor;
    }

    /** Follows a writer in another process, which may be an older Cairn, or a newer that migrates the map. */
    @Override
    public synchronized long head() {
        long head = store.head();
        if (head != upgradedHead) {
            Map<String, byte[]> upgraded = Migration.isNeeded(store)
                    ? Migration.plan(store, head, executor).puts()
                    : Map.of();
            overlay.putAll(upgraded);
            // Pages stay, for the snapshots that were taken before.
            overlay.keySet().removeIf(name -> !name.startsWith(RecordStore.PAGE_PREFIX) && !upgraded.containsKey(name));
            upgradedHead = head;
        }
        return head;
    }

    @Override
    public Optional<byte[]> read(String name) {
        return Optional.ofNullable(overlay.get(name)).or(() -> store.read(name));
    }

    @Override
    public List<String> list(String prefix) {
        return Stream.concat(
                        store.list(prefix).stream(), overlay.keySet().stream().filter(name -> name.startsWith(prefix)))
                .distinct()
                .sorted()
                .toList();
    }

    @Override
    public boolean commit(long expectedHead, Batch batch) {
        return store.commit(expectedHead, batch);
    }

    @Override
    public void stage(Batch batch) {
        store.stage(batch);
    }

    @Override
    public <T> T reserved(Supplier<T> work) {
        return store.reserved(work);
    }

    @Override
    public boolean isReadOnly() {
        return true;
    }

    @Override
    public List<String> audit() {
        return store.audit();
    }

    @Override
    public Optional<String> hazard() {
        return store.hazard();
    }

    @Override
    public void close() {
        store.close();
    }
}
