package cairn.mapfile.internal.schema;

import static java.util.stream.Collectors.groupingBy;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.index.Key;
import java.util.List;
import java.util.Map;

/**
 * A time that a source gave for a grid, and that lay in the future when Cairn first met it.
 *
 * @param claimed the source's time
 * @param met when Cairn first met it, which is the time that the grid is stored with
 * @param fingerprint of the content that came with it, or 0 if that was not decoded
 */
public record FutureTime(GridId grid, long claimed, long met, long fingerprint) {
    public static Map<GridId, List<FutureTime>> byGrid(Tables tables) {
        return tables
                .all(
                        Schema.FUTURE_TIMES,
                        (key, in) -> new FutureTime(new GridId(key.major()), key.minor(), in.i64(), in.i64()))
                .stream()
                .collect(groupingBy(FutureTime::grid));
    }

    /** Whether a stored version of this grid is the one that came with this time. */
    public boolean dates(long time, long content) {
        return met == time && fingerprint == content;
    }

    public Key key() {
        return new Key(Schema.FUTURE_TIMES, grid.value(), claimed);
    }

    public byte[] toBytes() {
        return new ByteWriter().i64(met).i64(fingerprint).toByteArray();
    }
}
