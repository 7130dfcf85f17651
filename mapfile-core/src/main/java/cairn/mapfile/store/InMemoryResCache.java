package cairn.mapfile.store;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/** A store on the heap. Closing keeps its content, so a map can be opened on it again. */
public final class InMemoryResCache implements ResCache {
    private final Object writing = new Object();
    private final Map<String, byte[]> records = new ConcurrentHashMap<>();
    private final AtomicLong head = new AtomicLong();

    @Override
    public Optional<byte[]> read(String name) {
        return Optional.ofNullable(records.get(name));
    }

    @Override
    public List<String> list(String prefix) {
        return records.keySet().stream()
                .filter(name -> name.startsWith(prefix))
                .sorted()
                .toList();
    }

    @Override
    public long head() {
        return head.get();
    }

    @Override
    public boolean commit(long expectedHead, Batch batch) {
        return reserved(() -> {
            if (head.get() != expectedHead) {
                return false;
            }
            apply(batch);
            head.incrementAndGet();
            return true;
        });
    }

    @Override
    public void stage(Batch batch) {
        synchronized (writing) {
            apply(batch);
        }
    }

    /** Takes no lock: staged records are independent of each other and of any commit. */
    @Override
    public boolean tryStage(Batch batch) {
        apply(batch);
        return true;
    }

    /** In the order given, so a reader that finds a record also finds those put before it. */
    private void apply(Batch batch) {
        batch.puts().forEach(records::put);
        batch.deletes().forEach(records::remove);
    }

    @Override
    public <T> T reserved(Supplier<T> work) {
        synchronized (writing) {
            return work.get();
        }
    }

    @Override
    public void close() {}
}
