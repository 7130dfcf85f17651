package cairn.mapfile.internal.schema;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.index.Index;
import cairn.mapfile.internal.index.Page;
import java.util.function.LongFunction;

/**
 * The one record that is overwritten: it says which index is the map.
 *
 * @param genus the world, or empty until one is known
 * @param markerRevision the last commit that can have changed a marker or where one resolves
 * @param compactedAt the revision before which the journal is gone
 */
public record Head(
        long revision,
        String genus,
        long grids,
        long segments,
        long markers,
        long lastSegmentId,
        long lastMarkerId,
        long markerRevision,
        long compactedAt,
        Index index) {
    private static final int FORMAT = 1;

    public static Head empty(LongFunction<Page> pages) {
        return new Head(0, "", 0, 0, 0, 0, 0, 0, 0, Index.empty(pages));
    }

    public static Head read(ByteReader in, LongFunction<Page> pages) {
        int format = in.u8();
        if (format != FORMAT) {
            throw new MapException("this map is of format " + format + ", not " + FORMAT + ": it needs a newer Cairn");
        }
        return new Head(
                in.i64(),
                in.str(),
                in.i64(),
                in.i64(),
                in.i64(),
                in.i64(),
                in.i64(),
                in.i64(),
                in.i64(),
                new Index(in.i64(), new Page(in.rest()), pages));
    }

    public byte[] toBytes() {
        ByteWriter out = new ByteWriter().u8(FORMAT).i64(revision).str(genus);
        out.i64(grids).i64(segments).i64(markers).i64(lastSegmentId).i64(lastMarkerId);
        out.i64(markerRevision).i64(compactedAt);
        return out.i64(index.root()).bytes(index.recent().bytes()).toByteArray();
    }
}
