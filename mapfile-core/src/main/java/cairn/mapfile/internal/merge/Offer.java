package cairn.mapfile.internal.merge;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.internal.schema.GridContent;
import cairn.mapfile.internal.schema.TilesetFilter;

/**
 * A grid that a source offers, in the source's coordinates.
 *
 * @param time when it counts as seen, which is never in the future
 * @param content as staged, or as the map stores it already; {@link #UNKNOWN} if it was not decoded
 */
record Offer(long id, int x, int y, long time, GridContent content, Kind kind) {
    static final GridContent UNKNOWN = new GridContent(0, 0, TilesetFilter.NONE);

    /** What the import knows of the grid's ground. */
    enum Kind {
        STAGED,
        /** Staged, and partly under temporary cover. */
        COVERED,
        /** Staged as the result of filling in what lies under cover, so it replaces a stored grid of the same time. */
        UNCOVERED,
        /** Not decoded, because the map had the grid at least as new. */
        NOT_NEEDED,
        /** The source gave only the grid's place. */
        NONE
    }

    GridId gridId() {
        return new GridId(id);
    }

    long fingerprint() {
        return content.fingerprint();
    }

    long record() {
        return content.record();
    }

    boolean hasContent() {
        return kind != Kind.NOT_NEEDED && kind != Kind.NONE;
    }

    @Override
    public String toString() {
        return describe(gridId(), x, y);
    }

    static String describe(GridId id, int x, int y) {
        return "grid " + id + " at " + x + ", " + y;
    }
}
