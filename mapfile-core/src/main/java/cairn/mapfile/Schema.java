package cairn.mapfile;

import cairn.mapfile.binary.Bits;
import cairn.mapfile.binary.ByteReader;
import cairn.mapfile.binary.ByteWriter;
import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.GridBounds;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.index.Key;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerId;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import org.jspecify.annotations.Nullable;

/** The keys and values of the index, table by table. The stored format's page in the manual describes each. */
final class Schema {
    static final int GRIDS = 1;
    static final int LOCATIONS = 2;
    static final int SEGMENTS = 3;
    static final int FORWARDS = 4;
    static final int MARKERS = 5;
    static final int RETIRED_MARKERS = 6;
    static final int HISTORY = 7;
    static final int MARKER_LIKENESSES = 8;
    static final int LINKS = 9;

    /** The first of a table for each zoom level from 1. */
    static final int STAMPS = 17;

    /** Where a grid was put, and by which commit. Joins never rewrite it: they leave a {@link Shift} to follow. */
    record Location(SegmentGrid at, long revision) {}

    /** Turns the coordinates of one frame into those of a segment. */
    record Shift(SegmentId into, int dx, int dy) {
        static Shift taking(int x, int y, SegmentGrid to) {
            return new Shift(to.segment(), to.x() - x, to.y() - y);
        }

        SegmentGrid apply(int x, int y) {
            return new SegmentGrid(into, x + dx, y + dy);
        }

        SegmentGrid apply(SegmentGrid grid) {
            return apply(grid.x(), grid.y());
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Shift that && dx == that.dx && dy == that.dy && into.equals(that.into);
        }

        @Override
        public int hashCode() {
            return (into.hashCode() * 8191 + dx) * 8191 + dy;
        }
    }

    private Schema() {}

    static Key key(int table, long id) {
        return new Key(table, id, 0);
    }

    static Key gridKey(SegmentGrid at) {
        return new Key(GRIDS, at.segment().value(), interleave(at.x(), at.y()));
    }

    static Key likenessKey(Marker marker) {
        return likenessKey(MarkerIdentity.likenessOf(marker), marker.id());
    }

    static Key likenessKey(long likeness, MarkerId id) {
        return new Key(MARKER_LIKENESSES, likeness, id.value());
    }

    static int stampTable(int level) {
        return STAMPS + level - 1;
    }

    static Key stampKey(CellKey cell) {
        return new Key(stampTable(cell.level()), cell.segment().value(), interleave(cell.x(), cell.y()));
    }

    static SegmentGrid coordinateOf(Key key) {
        return new SegmentGrid(new SegmentId(key.major()), Bits.gather(key.minor()), Bits.gather(key.minor() >>> 1));
    }

    /** Z-order: the grids under any zoom cell are neighbours in the index. */
    private static long interleave(int x, int y) {
        return Bits.spread(x) | Bits.spread(y) << 1;
    }

    static SegmentGrid readCoordinate(ByteReader in) {
        return new SegmentGrid(new SegmentId(in.i64()), in.i32(), in.i32());
    }

    @CanIgnoreReturnValue
    static ByteWriter write(ByteWriter out, SegmentGrid at) {
        return out.i64(at.segment().value()).i32(at.x()).i32(at.y());
    }

    static GridEntry readEntry(SegmentGrid at, ByteReader in) {
        return new GridEntry(new GridId(in.i64()), at, in.i64(), in.i64(), in.i64(), in.i64());
    }

    static GridEntry readEntry(Key key, ByteReader in) {
        return readEntry(coordinateOf(key), in);
    }

    static byte[] encode(GridEntry entry) {
        ByteWriter out = new ByteWriter().i64(entry.id().value()).i64(entry.time());
        return out.i64(entry.fingerprint())
                .i64(entry.record())
                .i64(entry.revision())
                .toByteArray();
    }

    static Location readLocation(ByteReader in) {
        return new Location(readCoordinate(in), in.i64());
    }

    static byte[] encode(Location location) {
        return write(new ByteWriter(), location.at()).i64(location.revision()).toByteArray();
    }

    static Segment readSegment(SegmentId id, ByteReader in) {
        return new Segment(id, in.i32(), new GridBounds(in.i32(), in.i32(), in.i32(), in.i32()));
    }

    static byte[] encode(Segment segment) {
        GridBounds bounds = segment.bounds();
        ByteWriter out = new ByteWriter().i32(segment.gridCount());
        return out.i32(bounds.minX())
                .i32(bounds.minY())
                .i32(bounds.maxX())
                .i32(bounds.maxY())
                .toByteArray();
    }

    static Shift readShift(ByteReader in) {
        return Shift.taking(0, 0, readCoordinate(in));
    }

    static byte[] encode(Shift shift) {
        return write(new ByteWriter(), shift.apply(0, 0)).toByteArray();
    }

    static SegmentLink readLink(ByteReader in) {
        return new SegmentLink(readCoordinate(in), readCoordinate(in));
    }

    static byte[] encode(SegmentLink link) {
        return write(write(new ByteWriter(), link.one()), link.other()).toByteArray();
    }
}
