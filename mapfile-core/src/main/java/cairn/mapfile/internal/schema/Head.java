package cairn.mapfile.internal.schema;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.index.Index;
import cairn.mapfile.internal.index.Page;
import cairn.mapfile.internal.index.PageSource;

/**
 * The one record that is overwritten: it says which index is the map.
 *
 * @param id tells this map from others, or 0 before its first commit
 * @param genus the world, or empty until one is known
 * @param markerRevision the last commit that can have changed a marker or an entrance, or where one resolves
 */
public record Head(long revision, long id, String genus, Totals totals, long markerRevision, Past past, Index index) {
    public static final int FORMAT = 2;

    /**
     * What the map holds, and the ids given out so far.
     *
     * @param secrets lets a repair tell whether it has found them all
     */
    public record Totals(
            long grids, long segments, long markers, long secrets, long lastSegmentId, long lastMarkerId) {}

    /**
     * Where the map's past is.
     *
     * @param checkpoint the revision of the checkpoint record, after which the journal is complete
     * @param undoFloor entries up to this revision have been compacted, and cannot be reversed
     * @param lastRecorded the last commit in which play saw ground
     * @param undoTop the {@link HistoryEntry} that an undo would reverse, or 0
     * @param redoTop the one that a redo would reverse, or 0
     */
    public record Past(long checkpoint, long undoFloor, long lastRecorded, long undoTop, long redoTop) {}

    public static Head empty(PageSource pages) {
        return new Head(0, 0, "", new Totals(0, 0, 0, 0, 0, 0), 0, new Past(0, 0, 0, 0, 0), Index.empty(pages));
    }

    public static Head read(ByteReader in, PageSource pages) {
        int format = in.u8();
        if (format != FORMAT) {
            throw new MapException("this map is of format " + format + ", not " + FORMAT + ": it needs a newer Cairn");
        }
        return new Head(
                in.i64(),
                in.i64(),
                in.str(),
                new Totals(in.i64(), in.i64(), in.i64(), in.i64(), in.i64(), in.i64()),
                in.i64(),
                new Past(in.i64(), in.i64(), in.i64(), in.i64(), in.i64()),
                new Index(in.i64(), new Page(in.rest()), pages));
    }

    /** From the record of any format. */
    public static long revisionOf(byte[] record) {
        return new ByteReader(record, 1, Long.BYTES).i64();
    }

    public byte[] toBytes() {
        ByteWriter out = new ByteWriter().u8(FORMAT).i64(revision).i64(id).str(genus);
        out.i64(totals.grids).i64(totals.segments).i64(totals.markers).i64(totals.secrets);
        out.i64(totals.lastSegmentId).i64(totals.lastMarkerId).i64(markerRevision);
        out.i64(past.checkpoint)
                .i64(past.undoFloor)
                .i64(past.lastRecorded)
                .i64(past.undoTop)
                .i64(past.redoTop);
        return out.i64(index.root()).bytes(index.recent().bytes()).toByteArray();
    }

    public Head withIndex(Index other) {
        return new Head(revision, id, genus, totals, markerRevision, past, other);
    }

    /** The same map at another revision, or with another past. */
    public Head at(long otherRevision, Past otherPast) {
        return new Head(otherRevision, id, genus, totals, markerRevision, otherPast, index);
    }

    public long grids() {
        return totals.grids;
    }

    public long segments() {
        return totals.segments;
    }

    public long markers() {
        return totals.markers;
    }
}
