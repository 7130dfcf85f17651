package cairn.mapfile.internal.upkeep;

import cairn.mapfile.Commit;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.index.Draft;
import cairn.mapfile.internal.journal.ChangeSet;
import cairn.mapfile.internal.journal.ChangeSet.GridChange;
import cairn.mapfile.internal.journal.Journal;
import cairn.mapfile.internal.journal.Summary;
import cairn.mapfile.internal.schema.GridVersion;
import cairn.mapfile.internal.schema.Head;
import cairn.mapfile.internal.schema.HistoryEntry;
import cairn.mapfile.internal.schema.Tables;
import cairn.mapfile.internal.store.RecordStore;
import cairn.mapfile.store.Batch;
import cairn.mapfile.store.ResCache;
import java.time.Clock;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Rewrites the index and deletes every record that neither the present map nor recent undo needs, in one commit. */
public final class Compaction {
    private final RecordStore records;
    private final long storeHead;
    private final Head before;
    private final Tables tables;
    private final Set<String> needed = new HashSet<>();

    private Compaction(ResCache store) {
        records = new RecordStore(store);
        storeHead = store.head();
        before = records.readHead(storeHead);
        tables = new Tables(before.index());
    }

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
        long now = clock.millis();
        return new Compaction(store).commit(now, keep.isZero() ? Long.MAX_VALUE : now - keep.toMillis());
    }

    private int commit(long now, long oldestKept) {
        Head.Past past = before.past();
        long undoFloor = Math.max(keepStack(past.undoTop(), oldestKept), keepStack(past.redoTop(), oldestKept));
        tables.allEntries().forEach(grid -> keep(grid.version()));
        tables.stamps().keySet().forEach(cell -> needed.add(RecordStore.zoomName(cell)));
        Batch batch = new Batch().sync();
        records.store().list("").stream().filter(name -> !needed.contains(name)).forEach(batch::delete);

        Commit commit = new Commit(before.revision() + 1, now, Commit.Kind.COMPACT, "", 0, 0, false);
        Journal.put(batch, commit, Summary.TOO_MANY, ChangeSet.ofWholeMap(List.of(), before.genus()));
        HistoryEntry entry = HistoryEntry.of(commit, 0);
        Draft draft = new Draft(before.index());
        draft.put(entry.key(), entry.toBytes());
        Head head = new Head(
                commit.revision(),
                before.id(),
                before.genus(),
                before.totals(),
                before.markerRevision(),
                new Head.Past(commit.revision(), undoFloor, past.lastRecorded(), past.undoTop(), past.redoTop()),
                before.index());
        IndexWriter.put(batch, storeHead + 1, head, draft.rows());
        if (!records.store().commit(storeHead, batch)) {
            throw new MapException("the map is in use by another program");
        }
        return batch.deletes().size();
    }

    /** Keeps what reverses the entries of a stack, down to the first that is too old. Returns the new undo floor. */
    private long keepStack(long top, long oldestKept) {
        long revision = top;
        while (revision > before.past().undoFloor()) {
            HistoryEntry entry = tables.historyEntry(revision).orElseThrow();
            if (entry.commit().time() < oldestKept) {
                return revision;
            }
            Journal.forEachCommit(records, entry, part -> {
                needed.add(RecordStore.journalName(part.commit().revision()));
                for (GridChange change : part.changes().grids()) {
                    keep(change.before());
                }
            });
            revision = entry.below();
        }
        return before.past().undoFloor();
    }

    private void keep(@Nullable GridVersion version) {
        if (version != null) {
            needed.add(RecordStore.gridName(version.content().record()));
        }
    }
}
