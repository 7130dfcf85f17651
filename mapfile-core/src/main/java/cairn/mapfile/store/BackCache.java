package cairn.mapfile.store;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Decoded records kept in front of a store, bounded in bytes. Thread-safe, and no caller waits for another's load. */
public final class BackCache<K, V> {
    private final Cache<K, V> values;

    public BackCache(long maxBytes, ToIntFunction<V> sizeInBytes) {
        values = CacheBuilder.newBuilder()
                .concurrencyLevel(1)
                .maximumWeight(maxBytes)
                .<K, V>weigher((key, value) -> sizeInBytes.applyAsInt(value))
                .build();
    }

    public @Nullable V peek(K key) {
        return values.getIfPresent(key);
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

    public void remove(K key) {
        values.invalidate(key);
    }

    public void put(K key, V value) {
        values.put(key, value);
    }
}
