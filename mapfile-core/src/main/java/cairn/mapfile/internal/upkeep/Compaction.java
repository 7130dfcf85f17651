package cairn.mapfile.internal.upkeep;

import cairn.mapfile.Commit;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.index.Draft;
import cairn.mapfile.internal.journal.ChangeSet;
import cairn.mapfile.internal.journal.Journal;
import cairn.mapfile.internal.journal.Summary;
import cairn.mapfile.internal.schema.Head;
import cairn.mapfile.internal.schema.HistoryEntry;
import cairn.mapfile.internal.schema.Tables;
import cairn.mapfile.internal.store.RecordStore;
import cairn.mapfile.store.Batch;
import cairn.mapfile.store.ResCache;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Rewrites the index and deletes every record that neither the present map nor recent undo needs, in one commit. */
public final class Compaction {
    private Compaction() {}

    /**
     * The caller has the store to itself.
     *
     * @param keep entries of the history that are younger than this can still be undone and redone
     * @return how many records went
     */
    public static int run(ResCache store, Clock clock, Duration keep) {
        if (!store.audit().isEmpty()) {
            throw new MapException("the map is damaged, so it was not compacted; a repair saves what can be read");
        }
        try (RecordStore records = new RecordStore(store)) {
            return rewrite(records, clock, keep);
        }
    }

    private static int rewrite(RecordStore records, Clock clock, Duration keep) {
        ResCache store = records.store();
        long storeHead = store.head();
        Head before = records.readHead(storeHead);
        long now = clock.millis();
        LiveRecords live = new LiveRecords(records, before, keep.isZero() ? Long.MAX_VALUE : now - keep.toMillis());
        Set<String> cells = new Tables(before.index())
                .stamps().keySet().stream().map(RecordStore::zoomName).collect(Collectors.toSet());
        Batch batch = new Batch().sync();
        store.list("").stream()
                .filter(name ->
                        !live.required().contains(name) && !live.wanted().contains(name) && !cells.contains(name))
                .forEach(batch::delete);

        Commit commit = new Commit(before.revision() + 1, now, Commit.Kind.COMPACT, "", 0, 0, false);
        Journal.put(batch, commit, Summary.TOO_MANY, ChangeSet.ofWholeMap(List.of(), before.genus()));
        HistoryEntry entry = HistoryEntry.of(commit, 0);
        Draft draft = new Draft(before.index());
        draft.put(entry.key(), entry.toBytes());
        IndexWriter.put(batch, storeHead + 1, before.at(commit.revision(), live.past(commit.revision())), draft.rows());
        if (!store.commit(storeHead, batch)) {
            throw new MapException("the map is in use by another program");
        }
        return batch.deletes().size();
    }
}
