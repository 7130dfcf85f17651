package cairn.mapfile.internal.store;

import cairn.mapfile.Lookup;
import cairn.mapfile.Peek;
import cairn.mapfile.fault.MapException;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/** Loads into the caches what a {@link Peek} found missing: once, however often it is asked for meanwhile. */
public final class BackgroundLoads {
    private final Executor executor;
    private final Set<Object> running = ConcurrentHashMap.newKeySet();
    private final Map<Object, MapException> failures = new ConcurrentHashMap<>();

    public BackgroundLoads(Executor executor) {
        this.executor = executor;
    }

    /** Starts loading, unless the last load of this key failed: then it reports that failure, and the next call retries. */
    public <T> Lookup<T> request(Object key, Supplier<?> load) {
        MapException failure = failures.remove(key);
        if (failure != null) {
            return new Lookup.Damaged<>(failure);
        }
        if (running.add(key)) {
            executor.execute(() -> {
                try {
                    var unused = load.get();
                } catch (MapException e) {
                    failures.put(key, e);
                } finally {
                    running.remove(key);
                }
            });
        }
        return new Lookup.NotLoaded<>();
    }
}
