package cairn.mapfile.internal.schema;

import cairn.mapfile.Commit;
import cairn.mapfile.Segment;
import cairn.mapfile.SegmentLink;
import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.GridBounds;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.internal.binary.Bits;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.index.Key;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerId;
import cairn.mapfile.note.Entrance;
import cairn.mapfile.note.SecretPlace;
import com.google.errorprone.annotations.CanIgnoreReturnValue;

/** The keys and values of the index, table by table. The stored format's page in the manual describes each. */
public final class Schema {
    public static final int GRIDS = 1;
    public static final int LOCATIONS = 2;
    public static final int SEGMENTS = 3;
    public static final int FORWARDS = 4;
    public static final int MARKERS = 5;
    public static final int RETIRED_MARKERS = 6;
    public static final int HISTORY = 7;
    public static final int MARKER_LIKENESSES = 8;
    public static final int LINKS = 9;
    public static final int SOURCES = 10;
    public static final int MARKER_HOLDINGS = 11;
    public static final int FORGOTTEN = 12;
    public static final int ENTRANCES = 13;
    public static final int SEGMENT_NOTES = 14;
    public static final int SECRETS = 15;
    public static final int RELEASED_SECRETS = 16;

    /** The first of a table for each zoom level from 1. */
    public static final int STAMPS = 17;

    public static final int TILESETS = 33;
    public static final int FUTURE_TIMES = 34;
    public static final int TOOL_DATA = 35;

    /** The space of {@link #TOOL_DATA} that has a row for each marker which the player shares with a village. */
    public static final long SHARED_MARKERS_SPACE = 0;

    private Schema() {}

    /** Whether the journal holds this table's rows. The others follow from it, or matter only to this one file. */
    public static boolean isJournaled(int table) {
        return switch (table) {
            case GRIDS, SEGMENTS, HISTORY, MARKER_LIKENESSES, TOOL_DATA -> false;
            default -> table < STAMPS || table > stampTable(CellKey.MAX_LEVEL);
        };
    }

    /** Table 2 has a grid's location under the minor number 0, and its holdings under their sources' ids. */
    public static boolean isLocation(Key key) {
        return key.table() == LOCATIONS && key.minor() == 0;
    }

    public static Key key(int table, long id) {
        return new Key(table, id, 0);
    }

    public static Key gridKey(SegmentGrid at) {
        return new Key(GRIDS, at.segment().value(), interleave(at.x(), at.y()));
    }

    public static Key likenessKey(Marker marker) {
        return likenessKey(MarkerIdentity.likenessOf(marker), marker.id());
    }

    public static Key likenessKey(long likeness, MarkerId id) {
        return new Key(MARKER_LIKENESSES, likeness, id.value());
    }

    public static int stampTable(int level) {
        return STAMPS + level - 1;
    }

    public static Key stampKey(CellKey cell) {
        return new Key(stampTable(cell.level()), cell.segment().value(), interleave(cell.x(), cell.y()));
    }

    public static SegmentGrid coordinateOf(Key key) {
        return new SegmentGrid(new SegmentId(key.major()), Bits.gather(key.minor()), Bits.gather(key.minor() >>> 1));
    }

    /** Z-order: the grids under any zoom cell are neighbours in the index. */
    private static long interleave(int x, int y) {
        return Bits.spread(x) | Bits.spread(y) << 1;
    }

    public static SegmentGrid readCoordinate(ByteReader in) {
        return new SegmentGrid(new SegmentId(in.i64()), in.i32(), in.i32());
    }

    @CanIgnoreReturnValue
    public static ByteWriter write(ByteWriter out, SegmentGrid at) {
        return out.i64(at.segment().value()).i32(at.x()).i32(at.y());
    }

    public static StoredGrid readEntry(Key key, ByteReader in) {
        return StoredGrid.read(coordinateOf(key), in);
    }

    public static Location readLocation(ByteReader in) {
        return new Location(readCoordinate(in), in.i64());
    }

    public static byte[] encode(Location location) {
        return write(new ByteWriter(), location.at()).i64(location.revision()).toByteArray();
    }

    public static Segment readSegment(SegmentId id, ByteReader in) {
        return new Segment(id, in.i32(), new GridBounds(in.i32(), in.i32(), in.i32(), in.i32()));
    }

    public static byte[] encode(Segment segment) {
        GridBounds bounds = segment.bounds();
        ByteWriter out = new ByteWriter().i32(segment.gridCount());
        return out.i32(bounds.minX())
                .i32(bounds.minY())
                .i32(bounds.maxX())
                .i32(bounds.maxY())
                .toByteArray();
    }

    public static Shift readShift(ByteReader in) {
        return Shift.taking(0, 0, readCoordinate(in));
    }

    public static byte[] encode(Shift shift) {
        return write(new ByteWriter(), shift.apply(0, 0)).toByteArray();
    }

    public static SegmentLink readLink(ByteReader in) {
        return new SegmentLink(readCoordinate(in), readCoordinate(in));
    }

    public static byte[] encode(SegmentLink link) {
        return write(write(new ByteWriter(), link.one()), link.other()).toByteArray();
    }

    public static Commit readCommit(ByteReader in) {
        return new Commit(
                in.i64(), in.i64(), Commit.Kind.valueOf(in.str()), in.str(), in.i32(), in.i32(), in.u8() != 0);
    }

    public static byte[] encode(Commit commit) {
        return new ByteWriter()
                .i64(commit.revision())
                .i64(commit.time())
                .str(commit.kind().name())
                .str(commit.description())
                .i32(commit.grids())
                .i32(commit.markers())
                .u8(commit.undone() ? 1 : 0)
                .toByteArray();
    }

    public static Place readPlace(ByteReader in) {
        return new Place(new GridId(in.i64()), in.i32(), in.i32());
    }

    @CanIgnoreReturnValue
    static ByteWriter write(ByteWriter out, Place place) {
        return out.i64(place.grid().value()).i32(place.dx()).i32(place.dy());
    }

    static Entrance readEntrance(ByteReader in) {
        return new Entrance(readPlace(in), readPlace(in), in.u8() != 0);
    }

    public static Key entranceKey(Entrance entrance) {
        return new Key(
                ENTRANCES,
                Fingerprint.of(write(new ByteWriter(), entrance.from())),
                Fingerprint.of(write(new ByteWriter(), entrance.to())));
    }

    public static byte[] encode(Entrance entrance) {
        return write(write(new ByteWriter(), entrance.from()), entrance.to())
                .u8(entrance.walked() ? 1 : 0)
                .toByteArray();
    }

    static SecretPlace readSecret(ByteReader in) {
        return new SecretPlace(new MarkerId(in.i64()), in.str(), readPlace(in), in.i32());
    }

    public static byte[] encode(SecretPlace secret) {
        ByteWriter out = new ByteWriter().i64(secret.marker().value()).str(secret.name());
        return write(out, secret.place()).i32(secret.radius()).toByteArray();
    }

    /** In the table of secrets, or of released ones. */
    public static Key secretKey(int table, SecretPlace secret) {
        return new Key(table, secret.marker().value(), Fingerprint.of(write(new ByteWriter(), secret.place())));
    }
}
