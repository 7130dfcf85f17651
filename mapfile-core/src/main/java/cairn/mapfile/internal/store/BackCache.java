package cairn.mapfile.internal.store;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Decoded records kept in front of a store, bounded in bytes. Thread-safe: a hit takes no lock, and no caller waits for
 * another's load.
 *
 * <p>The oldest value goes first, unless it has been used since it was last in line.
 */
public final class BackCache<K, V> {
    private static final class Slot<V> {
        final V value;
        final int bytes;
        /** Read and written with no lock: a mark that is lost costs one load. */
        boolean used;

        Slot(V value, int bytes) {
            this.value = value;
            this.bytes = bytes;
        }
    }

    private final long maxBytes;
    private final ToIntFunction<V> sizeInBytes;
    private final Map<K, Slot<V>> slots = new ConcurrentHashMap<>();
    private final Queue<K> line = new ArrayDeque<>();
    private long bytes;

    public BackCache(long maxBytes, ToIntFunction<V> sizeInBytes) {
        this.maxBytes = maxBytes;
        this.sizeInBytes = sizeInBytes;
    }

    public @Nullable V peek(K key) {
        Slot<V> slot = slots.get(key);
        if (slot == null) {
            return null;
        }
        if (!slot.used) {
            slot.used = true;
        }
        return slot.value;
    }

    /** Two threads may load one key at once: values are immutable, so either result will do. */
    public V get(K key, Function<K, V> load) {
        V value = peek(key);
        if (value == null) {
            value = load.apply(key);
            put(key, value);
        }
        return value;
    }

    /** A value that is larger than the whole cache is not kept. */
    public synchronized void put(K key, V value) {
        Slot<V> slot = new Slot<>(value, sizeInBytes.applyAsInt(value));
        if (slot.bytes > maxBytes) {
            remove(key);
            return;
        }
        makeRoom(slot.bytes);
        Slot<V> replaced = slots.put(key, slot);
        if (replaced == null) {
            line.add(key);
        }
        bytes += slot.bytes - (replaced == null ? 0 : replaced.bytes);
    }

    /** Takes time in proportion to the cache's size, if the key is there. */
    public synchronized void remove(K key) {
        Slot<V> removed = slots.remove(key);
        if (removed != null) {
            line.remove(key);
            bytes -= removed.bytes;
        }
    }

    private void makeRoom(int wanted) {
        for (int reprieves = line.size(); bytes + wanted > maxBytes; reprieves--) {
            K oldest = line.remove();
            Slot<V> slot = requireNonNull(slots.get(oldest));
            if (slot.used && reprieves > 0) {
                slot.used = false;
                line.add(oldest);
            } else {
                slots.remove(oldest);
                bytes -= slot.bytes;
            }
        }
    }
}
