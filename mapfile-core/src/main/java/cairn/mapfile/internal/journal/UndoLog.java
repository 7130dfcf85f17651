package cairn.mapfile.internal.journal;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.schema.Location;
import cairn.mapfile.internal.schema.Schema;
import cairn.mapfile.internal.schema.Shift;
import cairn.mapfile.internal.schema.StoredGrid;
import cairn.mapfile.internal.schema.StoredMarker;
import cairn.mapfile.marker.MarkerId;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * What it takes to reverse an import or a join. Planners fill the lists.
 *
 * @param replaced the entries as they were, of grids whose content or time was replaced
 * @param relocated grids that had been displaced or undone, and were put elsewhere
 * @param droppedMarkers those that a join made duplicates
 * @param claimedGenus the world that an import tied the map to; one at most
 */
public record UndoLog(
        List<GridId> added,
        List<StoredGrid> replaced,
        List<Relocated> relocated,
        List<Joined> joins,
        List<MarkerId> addedMarkers,
        List<StoredMarker> droppedMarkers,
        List<String> claimedGenus) {
    public record Relocated(GridId grid, Location from) {}

    public record Joined(SegmentId loser, Shift shift, List<GridId> moved, List<StoredGrid> displaced) {}

    public UndoLog() {
        this(
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>());
    }

    public static UndoLog read(ByteReader in) {
        return new UndoLog(
                readIds(in),
                readEntries(in),
                readList(in, () -> new Relocated(new GridId(in.i64()), Schema.readLocation(in))),
                readList(
                        in,
                        () -> new Joined(new SegmentId(in.i64()), Schema.readShift(in), readIds(in), readEntries(in))),
                readList(in, () -> new MarkerId(in.i64())),
                readList(in, () -> StoredMarker.read(in)),
                in.hasRemaining() ? List.of(in.str()) : List.of());
    }

    public byte[] toBytes() {
        ByteWriter out = new ByteWriter();
        writeIds(out, added);
        writeEntries(out, replaced);
        writeList(out, relocated, moved -> out.i64(moved.grid().value()).bytes(Schema.encode(moved.from())));
        writeList(out, joins, join -> {
            out.i64(join.loser().value()).bytes(Schema.encode(join.shift()));
            writeIds(out, join.moved());
            writeEntries(out, join.displaced());
        });
        writeList(out, addedMarkers, id -> out.i64(id.value()));
        writeList(out, droppedMarkers, marker -> out.bytes(marker.toBytes()));
        claimedGenus.forEach(out::str);
        return out.toByteArray();
    }

    private static List<GridId> readIds(ByteReader in) {
        return readList(in, () -> new GridId(in.i64()));
    }

    private static void writeIds(ByteWriter out, List<GridId> ids) {
        writeList(out, ids, id -> out.i64(id.value()));
    }

    private static List<StoredGrid> readEntries(ByteReader in) {
        return readList(in, () -> Schema.readEntry(Schema.readCoordinate(in), in));
    }

    private static void writeEntries(ByteWriter out, List<StoredGrid> entries) {
        writeList(out, entries, entry -> Schema.write(out, entry.at()).bytes(Schema.encode(entry)));
    }

    private static <T> List<T> readList(ByteReader in, Supplier<T> item) {
        return Stream.generate(item).limit(in.i32()).toList();
    }

    private static <T> void writeList(ByteWriter out, List<T> items, Consumer<T> item) {
        out.i32(items.size());
        items.forEach(item);
    }
}
