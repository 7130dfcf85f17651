package cairn.mapfile.internal.upkeep;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.schema.Head;
import cairn.mapfile.internal.store.RecordStore;
import cairn.mapfile.store.Batch;
import cairn.mapfile.store.ResCache;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Set;

/**
 * Deletes the index pages that later commits have replaced. Only older snapshots read them, so they can go whenever the map
 * is open nowhere. Otherwise even walking over known ground would fill the file with them.
 */
public final class DeadPages {
    private static final int MIN_PAGES = 256;

    /** Finding them lists all the pages, so a larger map waits for more. */
    private static final int GRIDS_PER_PAGE = 100;

    /** Keeps the write-ahead log small. */
    private static final int PAGES_PER_BATCH = 10_000;

    private DeadPages() {}

    /** For a closed store, whose last writer left about that many. */
    public static void freeIfMany(ResCache closed, Head head, long replaced) {
        if (replaced < MIN_PAGES + head.grids() / GRIDS_PER_PAGE) {
            return;
        }
        try {
            closed.ifUnused(DeadPages::free);
        } catch (MapException e) {
            // All that was written is safe, so a full disk or a damaged page must not fail the close. The pages stay.
        }
    }

    private static void free(ResCache store) {
        try (RecordStore records = new RecordStore(store)) {
            Set<Long> live = records.readHead(store.head()).index().pageNumbers();
            List<String> dead = store.list(RecordStore.PAGE_PREFIX).stream()
                    .filter(name -> RecordStore.isNumbered(name) && !live.contains(RecordStore.numberOf(name)))
                    .toList();
            for (List<String> names : Lists.partition(dead, PAGES_PER_BATCH)) {
                Batch batch = new Batch();
                names.forEach(batch::delete);
                store.stage(batch);
            }
        }
    }
}
