package cairn.mapfile.internal.upkeep;

import cairn.mapfile.internal.journal.ChangeSet.GridChange;
import cairn.mapfile.internal.journal.Journal;
import cairn.mapfile.internal.schema.GridVersion;
import cairn.mapfile.internal.schema.Head;
import cairn.mapfile.internal.schema.HistoryEntry;
import cairn.mapfile.internal.schema.Tables;
import cairn.mapfile.internal.store.RecordStore;
import java.util.Set;
import java.util.TreeSet;

/** The grid and journal records that a map still has a use for: for its ground, and to undo or forget recent work. */
final class LiveRecords {
    private final RecordStore records;
    private final Head.Past past;
    private final Tables tables;
    private final long oldestKept;
    private final Set<String> required = new TreeSet<>();
    private final Set<String> wanted = new TreeSet<>();
    private final long undoFloor;

    /** Work from before {@code oldestKept}, in milliseconds since 1970, need not be reversible. */
    LiveRecords(RecordStore records, Head head, long oldestKept) {
        this.records = records;
        this.oldestKept = oldestKept;
        past = head.past();
        tables = new Tables(head.index());
        undoFloor = Math.max(keepStack(past.undoTop()), keepStack(past.redoTop()));
        tables.allEntries().forEach(grid -> required.add(RecordStore.gridName(grid.record())));
        tables.sources().holdings().stream()
                .filter(held -> held.arrived() >= oldestKept && held.record() != 0)
                .forEach(held -> wanted.add(RecordStore.gridName(held.record())));
        wanted.removeAll(required);
    }

    /** Keeps what reverses the entries of a stack, down to the first that is too old. Returns the new undo floor. */
    private long keepStack(long top) {
        long revision = top;
        while (revision > past.undoFloor()) {
            HistoryEntry entry = tables.historyEntry(revision).orElseThrow();
            if (entry.commit().time() < oldestKept) {
                return revision;
            }
            Journal.forEachCommit(records, entry, part -> {
                required.add(RecordStore.journalName(part.commit().revision()));
                for (GridChange change : part.changes().grids()) {
                    GridVersion before = change.before();
                    if (before != null) {
                        wanted.add(RecordStore.gridName(before.content().record()));
                    }
                }
            });
            revision = entry.below();
        }
        return past.undoFloor();
    }

    /** Those without which the map is damaged. */
    Set<String> required() {
        return required;
    }

    /** Other versions of grids, some of which may be gone already. */
    Set<String> wanted() {
        return wanted;
    }

    /** The map's past once only these records are left, beside a checkpoint of that revision. */
    Head.Past past(long checkpoint) {
        return new Head.Past(checkpoint, undoFloor, past.lastRecorded(), past.undoTop(), past.redoTop());
    }
}
