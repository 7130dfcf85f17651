package cairn.mapfile.internal.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Decoded records kept in front of a store, bounded in bytes. Thread-safe: a hit takes no lock, and no caller waits for
 * another's load.
 */
public final class BackCache<K, V> {
    private final Cache<K, V> cache;

    public BackCache(long maxBytes, ToIntFunction<V> sizeInBytes) {
        cache = Caffeine.newBuilder()
                .maximumWeight(maxBytes)
                .<K, V>weigher((key, value) -> sizeInBytes.applyAsInt(value))
                // Evicts on the calling thread: a map uses no thread but those of the executor that it was given.
                .executor(Runnable::run)
                .build();
    }

    /** A cache of that size, or of a tenth of a small heap. */
    public static <K, V> BackCache<K, V> ofAtMost(long bytes, ToIntFunction<V> sizeInBytes) {
        return new BackCache<>(Math.min(bytes, Runtime.getRuntime().maxMemory() / 10), sizeInBytes);
    }

    public @Nullable V peek(K key) {
        return cache.getIfPresent(key);
    }

    /** Loads outside the cache's locks. Two threads may load one key at once: values are immutable, so either will do. */
    public V get(K key, Function<K, V> load) {
        V value = peek(key);
        if (value == null) {
            value = load.apply(key);
            put(key, value);
        }
        return value;
    }

    public void put(K key, V value) {
        cache.put(key, value);
    }

    public void remove(K key) {
        cache.invalidate(key);
    }
}
