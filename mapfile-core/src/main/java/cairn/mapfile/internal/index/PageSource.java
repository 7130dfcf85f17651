package cairn.mapfile.internal.index;

import java.util.Collection;
import java.util.function.LongFunction;

/** Loads an index's pages by their numbers. */
@FunctionalInterface
public interface PageSource extends LongFunction<Page> {
    /** Loads one page of a long run without caching it, so that a scan does not push out the pages in use. */
    default Page scan(long number) {
        return apply(number);
    }

    /** Whether each load can cost a round trip, so that it pays to {@link #prefetch}. */
    default boolean isRemote() {
        return false;
    }

    /** Whether the page is at hand without asking the store. */
    default boolean isLoaded(long number) {
        return false;
    }

    /** Says that these pages are about to be loaded. */
    default void prefetch(Collection<Long> numbers) {}
}
