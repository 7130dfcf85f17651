package cairn.mapfile.store;

import cairn.mapfile.fault.MapException;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Maps names to bytes. Safe for any number of threads; a read never waits for a write.
 *
 * <p>The <em>head</em> counts commits. Writers, in however many processes, take turns by it: each plans against the
 * head that it saw, and plans again if another got there first. A failing store throws {@link MapException}, and has
 * then applied either all of a batch or none of it.
 */
public interface ResCache extends AutoCloseable {
    /**
     * The caller must not change the bytes.
     *
     * @throws DamagedRecordException if this record is lost though others may be whole
     */
    Optional<byte[]> read(String name);

    /** Whether each call costs a round trip over a network, so that it pays to {@link #prefetch}. */
    default boolean isRemote() {
        return false;
    }

    /**
     * Says that these records are about to be read. A store across a network fetches them in one round trip, and may
     * answer the next read of each with what it fetched.
     */
    default void prefetch(Collection<String> names) {}

    /** The names that start so, in order. */
    List<String> list(String prefix);

    long head();

    /** Applies the batch and adds one to the head, if that is still {@code expectedHead}; else does nothing. */
    boolean commit(long expectedHead, Batch batch);

    /** Applies the batch and leaves the head alone: for records that nothing refers to yet, and for caches. */
    void stage(Batch batch);

    /** Like {@link #stage}, but returns false rather than wait for another writer, or if the store cannot tell. */
    default boolean tryStage(Batch batch) {
        return false;
    }

    /**
     * Runs work that ends in at most one write, keeping other writers out until then. It lets a writer that plans
     * slowly get its turn among quick ones.
     */
    <T> T reserved(Supplier<T> work);

    /** Whether every write is sure to fail. A map of an older format is then upgraded in memory only. */
    default boolean isReadOnly() {
        return false;
    }

    /** What is wrong with the store's own structure, if it has any. */
    default List<String> audit() {
        return List.of();
    }

    /** Why nothing can be written for now, if the store knows without trying. */
    default Optional<String> hazard() {
        return Optional.empty();
    }

    @Override
    void close();

    /**
     * For a store that has been closed: if nothing else has it open either, runs the work on it, on this thread and
     * keeping others out. A store that cannot tell runs nothing.
     */
    default void ifUnused(Consumer<ResCache> work) {}
}
