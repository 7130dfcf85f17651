package cairn.mapfile.internal.journal;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.schema.Schema;
import cairn.mapfile.marker.MarkerId;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a commit touched, for readers that keep up with the map. A commit that touched too much lists nothing.
 *
 * @param tooMany whether that is so
 * @param placesMoved whether some place resolves to another coordinate afterwards
 * @param coordinates those whose ground came, changed or went
 * @param grids those whose row or holdings changed in any way, be it only their time
 */
public record Summary(
        boolean tooMany,
        boolean placesMoved,
        List<SegmentGrid> coordinates,
        Collection<MarkerId> markers,
        Collection<GridId> grids) {
    /** The most of each that are listed. */
    public static final int LIMIT = 16_384;

    public static final Summary TOO_MANY = new Summary(true, true, List.of(), List.of(), List.of());

    public static Summary of(
            boolean placesMoved,
            List<SegmentGrid> coordinates,
            Collection<MarkerId> markers,
            Collection<GridId> grids) {
        return coordinates.size() + markers.size() > LIMIT || grids.size() > LIMIT
                ? TOO_MANY
                : new Summary(false, placesMoved, coordinates, markers, grids);
    }

    static Summary read(ByteReader in) {
        return new Summary(
                in.u8() != 0,
                in.u8() != 0,
                Stream.generate(() -> Schema.readCoordinate(in)).limit(in.i32()).toList(),
                Stream.generate(() -> new MarkerId(in.i64())).limit(in.i32()).toList(),
                Stream.generate(() -> new GridId(in.i64())).limit(in.i32()).toList());
    }

    void write(ByteWriter out) {
        out.u8(tooMany ? 1 : 0).u8(placesMoved ? 1 : 0).i32(coordinates.size());
        coordinates.forEach(at -> Schema.write(out, at));
        out.i32(markers.size());
        markers.forEach(id -> out.i64(id.value()));
        out.i32(grids.size());
        grids.forEach(id -> out.i64(id.value()));
    }
}
