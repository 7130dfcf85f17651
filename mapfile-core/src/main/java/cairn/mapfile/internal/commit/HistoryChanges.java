package cairn.mapfile.internal.commit;

import cairn.mapfile.Commit;
import cairn.mapfile.internal.index.Draft;
import cairn.mapfile.internal.schema.Head;
import cairn.mapfile.internal.schema.HistoryEntry;
import cairn.mapfile.internal.schema.Tables;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one transaction adds to the history, and how it moves the stacks of undo and redo. See {@link HistoryEntry}. */
public final class HistoryChanges {
    private static final long MAX_FOLD_MILLIS = Duration.ofHours(8).toMillis();
    private static final int MAX_FOLDED_DESCRIPTION = 200;

    private final Draft draft;
    private final Tables tables;
    private final Head.Past past;
    private Commit.Kind kind = Commit.Kind.RECORD;
    private String description = "";
    private String foldKey = "";
    private @Nullable HistoryEntry reversed;
    private long undoTop;
    private long redoTop;

    HistoryChanges(Draft draft, Head.Past past) {
        this.draft = draft;
        this.past = past;
        tables = new Tables(draft);
        undoTop = past.undoTop();
        redoTop = past.redoTop();
    }

    void describe(Commit.Kind kind, String description) {
        this.kind = kind;
        this.description = description;
    }

    /** Has the commit extend the newest entry, if that has the same key and began within the last hours. */
    public void foldInto(String key) {
        foldKey = key;
    }

    /** Makes the commit an undo or a redo of the top entry of that stack. */
    public void reverse(HistoryEntry top) {
        reversed = top;
        HistoryEntry subject = tables.historyEntry(top.subject()).orElseThrow();
        boolean undoing = top.commit().kind() != Commit.Kind.UNDO;
        put(subject.withUndone(undoing));
        describe(
                undoing ? Commit.Kind.UNDO : Commit.Kind.REDO,
                "revision " + subject.revision() + ": " + subject.commit().description());
    }

    Commit.Kind kind() {
        return kind;
    }

    boolean isReversible() {
        return kind.isUndoable() || reversed != null;
    }

    Commit commit(long revision, long time, int grids, int markers) {
        return new Commit(revision, time, kind, description, grids, markers, false);
    }

    /** Enters the commit. Returns the revision of the entry that it extends, or 0. */
    long enter(Commit commit) {
        if (reversed != null) {
            boolean undoing = kind == Commit.Kind.UNDO;
            put(new HistoryEntry(commit, undoing ? redoTop : undoTop, reversed.subject(), "", commit.time()));
            undoTop = undoing ? reversed.below() : commit.revision();
            redoTop = undoing ? commit.revision() : reversed.below();
        } else if (kind.isUndoable()) {
            Optional<HistoryEntry> extended = entryToExtend(commit);
            extended.ifPresent(entry -> draft.delete(entry.key()));
            put(extended.map(entry -> extend(entry, commit))
                    .orElse(new HistoryEntry(commit, undoTop, commit.revision(), foldKey, commit.time())));
            undoTop = commit.revision();
            redoTop = 0;
            return extended.map(HistoryEntry::revision).orElse(0L);
        } else if (kind != Commit.Kind.RECORD) {
            put(HistoryEntry.of(commit, 0));
        }
        return 0;
    }

    private Optional<HistoryEntry> entryToExtend(Commit commit) {
        return foldKey.isEmpty() || undoTop <= past.undoFloor() || redoTop != 0
                ? Optional.empty()
                : tables.historyEntry(undoTop)
                        .filter(top -> top.foldKey().equals(foldKey) && commit.time() - top.began() < MAX_FOLD_MILLIS);
    }

    private HistoryEntry extend(HistoryEntry entry, Commit commit) {
        Commit first = entry.commit();
        String both =
                first.description().contains(description) || first.description().length() > MAX_FOLDED_DESCRIPTION
                        ? first.description()
                        : first.description() + ", " + description;
        Commit sum = new Commit(
                commit.revision(),
                commit.time(),
                first.kind(),
                both,
                first.grids() + commit.grids(),
                first.markers() + commit.markers(),
                false);
        return new HistoryEntry(sum, entry.below(), commit.revision(), foldKey, entry.began());
    }

    private void put(HistoryEntry entry) {
        draft.put(entry.key(), entry.toBytes());
    }

    Head.Past past(long lastRecorded) {
        return new Head.Past(past.checkpoint(), past.undoFloor(), lastRecorded, undoTop, redoTop);
    }
}
