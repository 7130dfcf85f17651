package cairn.mapfile.internal.zoom;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.store.BackCache;
import cairn.mapfile.store.Batch;
import cairn.mapfile.store.ResCache;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Predicate;

/**
 * Stores records that can be made again, in batches, such that the reader that built one never waits for a writer.
 *
 * <p>Only a background task waits for the store. If the executor runs that task on the reader's own thread, or has no
 * thread free for it, the reader writes if it can do so at once. Records that pile up meanwhile, or that the store refuses,
 * are dropped; the costly ones among them stay in a cache.
 */
final class WriteBehind {
    private static final long MAX_UNSTORED_BYTES = 64 << 20;
    private static final int BATCH_BYTES = 512 << 10;
    private static final int MAX_WAITING_BYTES = 16 << 20;

    @SuppressWarnings("ArrayRecordComponent") // never changed, and compared by identity on purpose
    private record Waiting(byte[] record, boolean isCostly) {}

    private final ResCache store;
    private final Executor executor;
    private final Map<String, Waiting> waiting = new ConcurrentHashMap<>();
    private final BackCache<String, byte[]> unstored = BackCache.ofAtMost(MAX_UNSTORED_BYTES, record -> record.length);
    private final AtomicLong waitingBytes = new AtomicLong();
    private final AtomicLong bytesSinceAttempt = new AtomicLong();
    private final AtomicBoolean flushQueued = new AtomicBoolean();
    private final Lock flushing = new ReentrantLock();

    WriteBehind(ResCache store, Executor executor) {
        this.store = store;
        this.executor = executor;
    }

    Optional<byte[]> read(String name) {
        return Optional.ofNullable(waiting.get(name))
                .map(Waiting::record)
                .or(() -> Optional.ofNullable(unstored.peek(name)))
                .or(() -> store.read(name));
    }

    void put(String name, byte[] record, boolean isCostly) {
        unstored.remove(name);
        Waiting added = new Waiting(record, isCostly);
        Waiting replaced = waiting.put(name, added);
        long total = waitingBytes.addAndGet(record.length - (replaced == null ? 0 : replaced.record().length));
        if (bytesSinceAttempt.addAndGet(record.length) >= BATCH_BYTES) {
            bytesSinceAttempt.set(0);
            if (total >= MAX_WAITING_BYTES) {
                flushIfFree();
            } else if (flushQueued.compareAndSet(false, true)) {
                long reader = Thread.currentThread().getId();
                executor.execute(() -> flushFor(reader));
            }
        }
        if (waitingBytes.get() >= MAX_WAITING_BYTES + 2L * BATCH_BYTES) {
            release(name, added, false);
        }
    }

    private void flushFor(long reader) {
        try {
            if (Thread.currentThread().getId() == reader) {
                flushIfFree();
            } else {
                flush();
            }
        } finally {
            flushQueued.set(false);
        }
    }

    private void flushIfFree() {
        if (flushing.tryLock()) {
            try {
                write(store::tryStage);
            } finally {
                flushing.unlock();
            }
        }
    }

    /** Waits for any writer. */
    void flush() {
        flushing.lock();
        try {
            write(batch -> {
                store.stage(batch);
                return true;
            });
        } finally {
            flushing.unlock();
        }
    }

    private void write(Predicate<Batch> stage) {
        Map<String, Waiting> some = new HashMap<>(waiting);
        Batch batch = new Batch();
        some.forEach((name, each) -> batch.put(name, each.record()));
        try {
            if (!batch.isEmpty() && stage.test(batch)) {
                some.forEach((name, each) -> release(name, each, true));
            }
        } catch (MapException refused) {
            some.forEach((name, each) -> release(name, each, false));
        }
    }

    private void release(String name, Waiting record, boolean stored) {
        if (!stored && record.isCostly()) {
            unstored.put(name, record.record());
        }
        if (waiting.remove(name, record)) {
            waitingBytes.addAndGet(-record.record().length);
        }
    }
}
