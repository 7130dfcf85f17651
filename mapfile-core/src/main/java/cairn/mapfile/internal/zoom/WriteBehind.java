package cairn.mapfile.internal.zoom;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.store.BackCache;
import cairn.mapfile.store.Batch;
import cairn.mapfile.store.ResCache;
import com.google.common.collect.Maps;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Stores records that can be made again, in batches and off the reader's thread, so that a reader that built one does not
 * wait for the writer. If the store refuses them, as a read-only one does, the costly ones stay in a cache.
 */
public final class WriteBehind {
    private static final long MAX_REFUSED_BYTES = 64 << 20;
    private static final int BATCH_BYTES = 512 << 10;
    private static final int MAX_WAITING_BYTES = 16 << 20;

    private final ResCache store;
    private final Executor executor;
    private final Map<String, byte[]> waiting = new ConcurrentHashMap<>();
    private final Set<String> costly = ConcurrentHashMap.newKeySet();
    private final BackCache<String, byte[]> refused = BackCache.ofAtMost(MAX_REFUSED_BYTES, record -> record.length);
    private final AtomicLong waitingBytes = new AtomicLong();
    private final AtomicBoolean flushAsked = new AtomicBoolean();
    private final Object flushing = new Object();

    public WriteBehind(ResCache store, Executor executor) {
        this.store = store;
        this.executor = executor;
    }

    public Optional<byte[]> read(String name) {
        return Optional.ofNullable(waiting.get(name))
                .or(() -> Optional.ofNullable(refused.peek(name)))
                .or(() -> store.read(name));
    }

    public void put(String name, byte[] record, boolean isCostly) {
        refused.remove(name);
        if (isCostly) {
            costly.add(name);
        }
        if (waitingBytes.get() >= MAX_WAITING_BYTES) {
            // The executor is taken up with the build itself, so the builder has to do the writing.
            flush();
        }
        byte[] replaced = waiting.put(name, record);
        long total = waitingBytes.addAndGet(record.length - (replaced == null ? 0 : replaced.length));
        if (total >= BATCH_BYTES && flushAsked.compareAndSet(false, true)) {
            executor.execute(this::flush);
        }
    }

    public void flush() {
        synchronized (flushing) {
            Batch batch = new Batch();
            waiting.forEach(batch::put);
            try {
                if (!batch.isEmpty()) {
                    store.stage(batch);
                }
            } catch (MapException e) {
                Maps.filterKeys(batch.puts(), costly::contains).forEach(refused::put);
            }
            batch.puts().forEach((name, record) -> {
                if (waiting.remove(name, record)) {
                    waitingBytes.addAndGet(-record.length);
                    costly.remove(name);
                }
            });
            flushAsked.set(false);
        }
    }
}
