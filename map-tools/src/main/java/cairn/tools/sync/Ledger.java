package cairn.tools.sync;

import cairn.mapfile.MapFile;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.marker.MarkerId;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a member's map and the village last agreed on, kept in the member's map as tool data.
 *
 * <p>Comparing a map with the ledger needs no network. It also tells "I have forgotten this" from "I never had it", so a
 * new or repaired map takes nothing from the village, and an empty village nothing from its members.
 */
final class Ledger {
    private static final long CURSOR_SPACE = 0x5379_6e63_00L;
    private static final long MARKER_SPACE = CURSOR_SPACE + 1;
    private static final long WAITING_SPACE = CURSOR_SPACE + 4;
    private static final byte[] DELETED = {};

    enum Direction {
        SENT,
        RECEIVED;

        Direction opposite() {
            return this == SENT ? RECEIVED : SENT;
        }

        private long space() {
            return MARKER_SPACE + (this == SENT ? 1 : 2);
        }
    }

    /**
     * How far one map has been read.
     *
     * @param revision -1 to compare everything
     * @param rules a checksum of what decides which ground may leave it
     */
    record Position(long revision, long rules) {
        static final Position START = new Position(-1, 0);
    }

    /**
     * What the village's map was like at the revision last read, to notice one that has been replaced or restored.
     *
     * @param id 0 while the map is empty
     * @param size its grids and markers
     */
    record VillageMark(long id, long size, long commitTime) {}

    /**
     * Whom the ledger is about, and how far both maps have been read.
     *
     * @param sharedFlags a checksum of which flags the member shares
     */
    record Cursor(String member, VillageMark mark, Position village, Position own, long sharedFlags) {}

    /**
     * A grid as one side last described it to the other.
     *
     * @param given whether it was handed over, and not only used to place others
     */
    record GridRow(boolean given, long time, long fingerprint, long segment) {
        static final GridRow NOT_GIVEN = new GridRow(false, 0, 0, 0);

        GridRow in(long otherSegment) {
            return new GridRow(given, time, fingerprint, otherSegment);
        }
    }

    /**
     * A marker of the member's and its twin in the village, with a digest of each as it was when they last agreed.
     *
     * @param own whether the member had it before the village gave it
     */
    record MarkerPair(MarkerId inVillage, long ownDigest, long villageDigest, boolean own) {}

    private final MapFile map;

    Ledger(MapFile map) {
        this.map = map;
    }

    Optional<Cursor> cursor() {
        return map.snapshot()
                .toolData(CURSOR_SPACE, 0)
                .map(ByteReader::new)
                .map(in -> new Cursor(
                        in.str(),
                        new VillageMark(in.i64(), in.i64(), in.i64()),
                        new Position(in.i64(), in.i64()),
                        new Position(in.i64(), in.i64()),
                        in.i64()));
    }

    void save(Cursor cursor) {
        ByteWriter out = new ByteWriter().str(cursor.member());
        out.i64(cursor.mark().id()).i64(cursor.mark().size()).i64(cursor.mark().commitTime());
        out.i64(cursor.village().revision()).i64(cursor.village().rules());
        out.i64(cursor.own().revision()).i64(cursor.own().rules()).i64(cursor.sharedFlags());
        map.putToolData(CURSOR_SPACE, Map.of(0L, out.toByteArray()));
    }

    /** The cursor goes first, so that a kill in between leads to clearing again. */
    void clear() {
        for (long space : List.of(
                CURSOR_SPACE, MARKER_SPACE, Direction.SENT.space(), Direction.RECEIVED.space(), WAITING_SPACE)) {
            map.putToolData(space, Maps.transformValues(map.snapshot().toolData(space), value -> DELETED));
        }
    }

    Optional<GridRow> grid(Direction direction, GridId id) {
        return map.snapshot()
                .toolData(direction.space(), id.value())
                .map(ByteReader::new)
                .map(in -> new GridRow(in.u8() != 0, in.i64(), in.i64(), in.i64()));
    }

    Stream<GridId> grids(Direction direction) {
        return map.snapshot().toolData(direction.space()).keySet().stream().map(GridId::new);
    }

    void saveGrids(Direction direction, Map<GridId, Optional<GridRow>> rows) {
        Map<Long, byte[]> values = new HashMap<>();
        rows.forEach((id, row) -> values.put(id.value(), row.map(Ledger::encode).orElse(DELETED)));
        save(direction.space(), values);
    }

    private static byte[] encode(GridRow row) {
        return new ByteWriter(32)
                .u8(row.given() ? 1 : 0)
                .i64(row.time())
                .i64(row.fingerprint())
                .i64(row.segment())
                .toByteArray();
    }

    /** By the member's marker. */
    Map<MarkerId, MarkerPair> markers() {
        Map<MarkerId, MarkerPair> pairs = new HashMap<>();
        map.snapshot().toolData(MARKER_SPACE).forEach((id, bytes) -> {
            ByteReader in = new ByteReader(bytes);
            pairs.put(new MarkerId(id), new MarkerPair(new MarkerId(in.i64()), in.i64(), in.i64(), in.u8() != 0));
        });
        return pairs;
    }

    /** Replaces all the pairs. */
    void saveMarkers(Map<MarkerId, MarkerPair> pairs) {
        Map<Long, byte[]> stored = map.snapshot().toolData(MARKER_SPACE);
        Map<Long, byte[]> values = new HashMap<>(Maps.transformValues(stored, value -> DELETED));
        pairs.forEach((id, pair) -> values.put(id.value(), encode(pair)));
        values.entrySet().removeIf(row -> Arrays.equals(row.getValue(), stored.get(row.getKey())));
        save(MARKER_SPACE, values);
    }

    private static byte[] encode(MarkerPair pair) {
        ByteWriter out = new ByteWriter(32).i64(pair.inVillage().value());
        return out.i64(pair.ownDigest())
                .i64(pair.villageDigest())
                .u8(pair.own() ? 1 : 0)
                .toByteArray();
    }

    /** The markers that could not be given, since the other map lacked their ground. */
    List<MarkerId> waiting(Direction direction) {
        List<MarkerId> ids = new ArrayList<>();
        map.snapshot()
                .toolData(WAITING_SPACE, direction.space())
                .map(ByteReader::new)
                .ifPresent(in -> {
                    while (in.hasRemaining()) {
                        ids.add(new MarkerId(in.i64()));
                    }
                });
        return ids;
    }

    void saveWaiting(Direction direction, Set<MarkerId> ids) {
        ByteWriter out = new ByteWriter();
        ids.forEach(id -> out.i64(id.value()));
        map.putToolData(WAITING_SPACE, Map.of(direction.space(), out.toByteArray()));
    }

    private void save(long space, Map<Long, byte[]> values) {
        if (!values.isEmpty()) {
            map.putToolData(space, values);
        }
    }
}
