package cairn.mapfile.internal.repair;

import cairn.mapfile.Commit;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.internal.index.Draft;
import cairn.mapfile.internal.index.Index;
import cairn.mapfile.internal.index.Row;
import cairn.mapfile.internal.journal.ChangeSet.GridChange;
import cairn.mapfile.internal.journal.ChangeSet.RowChange;
import cairn.mapfile.internal.journal.Journal;
import cairn.mapfile.internal.schema.GridVersion;
import cairn.mapfile.internal.store.RecordStore;
import cairn.mapfile.store.DamagedRecordException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** The map as its checkpoint and its journal tell it, with no use of the index. Records that are damaged are passed over. */
final class JournalReplay {
    private final Draft rows = new Draft(Index.unstored());
    private final Map<GridId, GridVersion> grids = new LinkedHashMap<>();
    private final Set<Long> withdrawn = new HashSet<>();
    private String genus = "";
    private long revision;
    private boolean whole = true;

    /** Records after {@code lastRevision} are of commits that were never completed. */
    JournalReplay(RecordStore records, long lastRevision, Consumer<String> damage) {
        if (records.findWhole(RecordStore.CHECKPOINT).isPresent()) {
            apply(Journal.read(records, RecordStore.CHECKPOINT));
        }
        List<String> names = records.store().list(RecordStore.JOURNAL_PREFIX);
        for (String name : names) {
            if (RecordStore.numberOf(name) > revision && RecordStore.numberOf(name) <= lastRevision) {
                try {
                    Journal.Entry entry = Journal.read(records, name);
                    whole &= entry.commit().revision() == revision + 1
                            && entry.commit().kind() != Commit.Kind.COMPACT;
                    apply(entry);
                } catch (DamagedRecordException e) {
                    whole = false;
                    damage.accept(String.valueOf(e.getMessage()));
                }
            }
        }
    }

    private void apply(Journal.Entry entry) {
        revision = entry.commit().revision();
        genus = entry.changes().genusAfter();
        for (GridChange change : entry.changes().grids()) {
            grids.compute(change.id(), (id, old) -> change.after());
            if (change.before() != null) {
                withdrawn.add(change.before().content().record());
            }
            if (change.after() != null) {
                withdrawn.remove(change.after().content().record());
            }
        }
        for (RowChange row : entry.changes().rows()) {
            rows.set(row.key(), row.after());
        }
    }

    /** Those of the journaled tables. */
    List<Row> rows() {
        return rows.rows();
    }

    Map<GridId, GridVersion> grids() {
        return grids;
    }

    /** Whether a commit took that grid record off the map, by replacing, undoing or forgetting it. */
    boolean wasWithdrawn(long record) {
        return withdrawn.contains(record);
    }

    String genus() {
        return genus;
    }

    /** That of the last record read. */
    long revision() {
        return revision;
    }

    /** Whether no record is known to be missing. */
    boolean isWhole() {
        return whole && revision > 0;
    }
}
