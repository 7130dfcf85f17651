package cairn.mapfile.internal.migration;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.index.Index;
import cairn.mapfile.internal.index.Page;
import cairn.mapfile.internal.journal.ChangeSet.Joined;
import cairn.mapfile.internal.schema.Head;
import cairn.mapfile.internal.schema.Location;
import cairn.mapfile.internal.schema.Schema;
import cairn.mapfile.internal.schema.StoredMarker;
import cairn.mapfile.internal.store.RecordStore;
import cairn.mapfile.internal.store.Seal;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerId;
import cairn.mapfile.store.DamagedRecordException;
import cairn.mapfile.store.ResCache;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Reads the records of a format 1 map. The stored format's page in the manual says how they differ from today's. */
final class FormatOne {
    /** A row of the table of grids. */
    record GridRow(GridId id, long time, long fingerprint, long record, long revision) {
        static GridRow read(ByteReader in) {
            return new GridRow(new GridId(in.i64()), in.i64(), in.i64(), in.i64(), in.i64());
        }
    }

    /** A row of the table of markers, or of retired markers. */
    record MarkerRow(long revision, Marker marker) {
        static MarkerRow read(ByteReader in) {
            long revision = in.i64();
            return new MarkerRow(
                    revision,
                    new Marker(
                            new MarkerId(in.i64()),
                            in.str(),
                            StoredMarker.readStyle(in),
                            Schema.readPlace(in),
                            in.i64()));
        }
    }

    /** What took back an import or a join. */
    record UndoRecord(
            List<GridId> added,
            List<GridRow> replaced,
            List<Map.Entry<GridId, Location>> relocated,
            List<Joined> joins,
            List<GridRow> displaced,
            List<MarkerId> addedMarkers,
            List<MarkerRow> droppedMarkers,
            String claimedGenus) {}

    private final ResCache store;
    private final Head head;

    FormatOne(ResCache store) {
        this.store = store;
        ByteReader in = read(RecordStore.HEAD);
        in.skip(1);
        long revision = in.i64();
        String genus = in.str();
        Head.Totals totals = new Head.Totals(in.i64(), in.i64(), in.i64(), 0, in.i64(), in.i64());
        long markerRevision = in.i64();
        long compactedAt = in.i64();
        Index index = new Index(
                in.i64(),
                new Page(in.rest()),
                number -> new Page(read(RecordStore.pageName(number)).rest()));
        head = new Head(
                revision, 0, genus, totals, markerRevision, new Head.Past(compactedAt, compactedAt, 0, 0, 0), index);
    }

    /** It has no id and no stacks. */
    Head head() {
        return head;
    }

    UndoRecord undoRecord(long revision) {
        ByteReader in = read("undo/" + HexFormat.of().toHexDigits(revision));
        List<GridRow> displaced = new ArrayList<>();
        return new UndoRecord(
                ids(in),
                gridRows(in),
                list(in, () -> Map.entry(new GridId(in.i64()), Schema.readLocation(in))),
                list(in, () -> {
                    Joined join = new Joined(new SegmentId(in.i64()), Schema.readShift(in), ids(in));
                    displaced.addAll(gridRows(in));
                    return join;
                }),
                displaced,
                list(in, () -> new MarkerId(in.i64())),
                list(in, () -> MarkerRow.read(in)),
                in.hasRemaining() ? in.str() : "");
    }

    /** The one marker that a commit of the kind {@code MARKER} changed, which its journal record ends with. */
    MarkerId markerOf(long revision) {
        ByteReader in = read(RecordStore.journalName(revision));
        in.skip(in.remaining() - Long.BYTES);
        return new MarkerId(in.i64());
    }

    private ByteReader read(String name) {
        byte[] stored = store.read(name).orElseThrow(() -> new DamagedRecordException(name, "is missing"));
        return new ByteReader(Seal.openUnnamed(name, stored));
    }

    private static List<GridId> ids(ByteReader in) {
        return list(in, () -> new GridId(in.i64()));
    }

    private static List<GridRow> gridRows(ByteReader in) {
        return list(in, () -> {
            var unused = Schema.readCoordinate(in);
            return GridRow.read(in);
        });
    }

    private static <T> List<T> list(ByteReader in, Supplier<T> item) {
        return Stream.generate(item).limit(in.i32()).toList();
    }
}
