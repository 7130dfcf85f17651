package cairn.mapfile;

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
        COMPACT,
        REDO,
        FORGET,
        /** A secret, a segment's name or mark, or an entrance that the keeper linked. */
        NOTE,
        REPAIR;

        /** Whether entries of this kind can be taken back. {@link MapSnapshot#nextUndo} says which is next. */
        public boolean isUndoable() {
            return this == JOIN || this == IMPORT || this == MARKER || this == FORGET || this == NOTE;
        }
    }
}
