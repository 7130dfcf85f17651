package cairn.mapfile.internal.schema;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.index.Key;

/**
 * That a source held a grid, and in which version.
 *
 * @param source the source's {@linkplain #sourceId id}
 * @param time when the source saw it
 * @param fingerprint of that content, or 0 if it was never decoded
 * @param record where that content is, or 0. The record may have been deleted since
 * @param arrived when this version came from this source
 */
public record Holding(GridId grid, long source, long time, long fingerprint, long record, long arrived) {
    /** The id under which play's version is kept once an import has replaced it. */
    public static final long PLAY = 1;

    /** A checksum of the name, and so the same in every map. It is never 0 or {@link #PLAY}. */
    public static long sourceId(String name) {
        return Fingerprint.of(name) >>> 1 | 2;
    }

    static Holding read(Key key, ByteReader in) {
        return new Holding(new GridId(key.major()), key.minor(), in.i64(), in.i64(), in.i64(), in.i64());
    }

    /** Beside the grid's location, so that placing a grid and holding it change one page of the index. */
    public Key key() {
        return new Key(Schema.LOCATIONS, grid.value(), source);
    }

    public byte[] toBytes() {
        return new ByteWriter(4 * Long.BYTES)
                .i64(time)
                .i64(fingerprint)
                .i64(record)
                .i64(arrived)
                .toByteArray();
    }
}
