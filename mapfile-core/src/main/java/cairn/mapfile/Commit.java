package cairn.mapfile;

import cairn.mapfile.binary.ByteReader;
import cairn.mapfile.binary.ByteWriter;

/**
 * One entry of a map's journal.
 *
 * @param time in milliseconds since 1970
 * @param grids how many grids it added, changed, moved or removed
 * @param markers how many markers it added, edited or removed
 * @param undone whether a later commit has taken it back
 */
public record Commit(long revision, long time, Kind kind, String description, int grids, int markers, boolean undone) {
    /** What a commit did. The names are part of the stored format. */
    public enum Kind {
        RECORD,
        JOIN,
        IMPORT,
        MARKER,
        UNDO,
        WORLD,
        COMPACT;

        public boolean isUndoable() {
            return this == JOIN || this == IMPORT;
        }
    }

    Commit asUndone() {
        return new Commit(revision, time, kind, description, grids, markers, true);
    }

    static Commit read(ByteReader in) {
        return new Commit(in.i64(), in.i64(), Kind.valueOf(in.str()), in.str(), in.i32(), in.i32(), in.u8() != 0);
    }

    ByteWriter write(ByteWriter out) {
        return out.i64(revision)
                .i64(time)
                .str(kind.name())
                .str(description)
                .i32(grids)
                .i32(markers)
                .u8(undone ? 1 : 0);
    }
}
