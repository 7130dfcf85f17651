package cairn.mapfile.internal.schema;

import cairn.mapfile.Commit;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.index.Key;

/**
 * A row of the history. Entries form two linked stacks, whose tops are in the {@link Head}: those that an undo reverses
 * (ordinary work and redos), and those that a redo reverses (undos).
 *
 * @param below the revision of the next entry down its stack, or 0
 * @param subject for an undo or a redo, the revision of the ordinary entry that it is about; else the entry's own
 * @param foldKey later commits with this key extend the entry; empty if none does
 * @param began the time of its first commit
 */
public record HistoryEntry(Commit commit, long below, long subject, String foldKey, long began) {
    /** An entry of one commit that is about no other. */
    public static HistoryEntry of(Commit commit, long below) {
        return new HistoryEntry(commit, below, commit.revision(), "", commit.time());
    }

    static HistoryEntry read(ByteReader in) {
        return new HistoryEntry(Schema.readCommit(in), in.i64(), in.i64(), in.str(), in.i64());
    }

    public long revision() {
        return commit.revision();
    }

    public HistoryEntry withUndone(boolean undone) {
        Commit marked = new Commit(
                revision(),
                commit.time(),
                commit.kind(),
                commit.description(),
                commit.grids(),
                commit.markers(),
                undone);
        return new HistoryEntry(marked, below, subject, foldKey, began);
    }

    public Key key() {
        return Schema.key(Schema.HISTORY, revision());
    }

    public byte[] toBytes() {
        return new ByteWriter()
                .bytes(Schema.encode(commit))
                .i64(below)
                .i64(subject)
                .str(foldKey)
                .i64(began)
                .toByteArray();
    }
}
