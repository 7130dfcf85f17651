package cairn.mapfile.store;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** Puts and deletes that a store applies together or not at all. A later put or delete of a name replaces an earlier one. Not thread-safe. */
public final class Batch {
    private final Map<String, byte[]> puts = new LinkedHashMap<>();
    private final Set<String> deletes = new LinkedHashSet<>();
    private boolean synced;

    /** The store takes over the bytes. */
    @CanIgnoreReturnValue
    public Batch put(String name, byte[] bytes) {
        deletes.remove(name);
        puts.put(name, bytes);
        return this;
    }

    @CanIgnoreReturnValue
    public Batch delete(String name) {
        puts.remove(name);
        deletes.add(name);
        return this;
    }

    /** Asks that this batch, and all before it, survive a power cut. Any batch survives a killed process. */
    @CanIgnoreReturnValue
    public Batch sync() {
        synced = true;
        return this;
    }

    public Map<String, byte[]> puts() {
        return Collections.unmodifiableMap(puts);
    }

    public Set<String> deletes() {
        return Collections.unmodifiableSet(deletes);
    }

    public boolean isSynced() {
        return synced;
    }

    public boolean isEmpty() {
        return puts.isEmpty() && deletes.isEmpty();
    }
}
