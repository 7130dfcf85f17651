package cairn.mapfile.internal.commit;

import java.util.Collection;
import java.util.function.Predicate;

/** How many grids, or markers, a transaction adds, changes and removes. */
record Tally(int added, int changed, int removed) {
    /** Counts the items by whether each was there before, and is there afterwards. */
    static <T> Tally of(Collection<T> items, Predicate<T> before, Predicate<T> after) {
        int added = 0;
        int changed = 0;
        int removed = 0;
        for (T item : items) {
            boolean was = before.test(item);
            boolean is = after.test(item);
            added += !was && is ? 1 : 0;
            changed += was && is ? 1 : 0;
            removed += was && !is ? 1 : 0;
        }
        return new Tally(added, changed, removed);
    }

    int total() {
        return added + changed + removed;
    }
}
