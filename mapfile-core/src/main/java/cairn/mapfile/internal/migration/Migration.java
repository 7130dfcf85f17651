package cairn.mapfile.internal.migration;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.index.Row;
import cairn.mapfile.internal.schema.Head;
import cairn.mapfile.internal.store.GridStore;
import cairn.mapfile.internal.store.RecordStore;
import cairn.mapfile.internal.store.Seal;
import cairn.mapfile.internal.upkeep.IndexWriter;
import cairn.mapfile.store.Batch;
import cairn.mapfile.store.ResCache;
import java.util.List;
import java.util.concurrent.Executor;

/** Upgrades a map of format 1 in one commit, so that a kill leaves it as it was. No grid's record is rewritten. */
public final class Migration {
    private static final int FORMAT_ONE = 1;

    private Migration() {}

    /** The store once it holds today's format or, if it cannot be written, a view of it that does. */
    public static ResCache upToDate(ResCache store, Executor executor) {
        if (!isNeeded(store)) {
            return store;
        }
        if (store.isReadOnly()) {
            return new UpgradedView(store, executor);
        }
        boolean done = store.reserved(() -> {
            long head = store.head();
            // Another process may have done it while this one waited for its turn.
            return !isNeeded(store) || store.commit(head, plan(store, head, executor));
        });
        if (!done) {
            throw new MapException("the map could not be upgraded: another program wrote to it meanwhile");
        }
        return store;
    }

    public static boolean isNeeded(ResCache store) {
        return store.read(RecordStore.HEAD)
                .filter(head -> Seal.open(RecordStore.HEAD, head)[0] == FORMAT_ONE)
                .isPresent();
    }

    static Batch plan(ResCache store, long storeHead, Executor executor) {
        Batch batch = new Batch().sync();
        for (String prefix : List.of(RecordStore.PAGE_PREFIX, RecordStore.JOURNAL_PREFIX, "undo/", "zoom/")) {
            store.list(prefix).forEach(batch::delete);
        }
        FormatOne old = new FormatOne(store);
        try (RecordStore records = new RecordStore(store)) {
            Conversion conversion = new Conversion(old.head().index().rows(), new GridStore(records), executor);
            Head head = conversion.convertHistory(old, batch);
            IndexWriter.put(batch, storeHead + 1, head, conversion.rows());
        }
        return batch;
    }

    /** For a repair: the head of a map of format 1, whose index gives rows of that format. */
    public static Head formatOneHead(ResCache store) {
        return new FormatOne(store).head();
    }

    /** For a repair: any rows of format 1, in order, in today's form. */
    public static List<Row> convert(List<Row> rows, ResCache store, Executor executor) {
        try (RecordStore records = new RecordStore(store)) {
            return new Conversion(rows, new GridStore(records), executor).rows();
        }
    }
}
