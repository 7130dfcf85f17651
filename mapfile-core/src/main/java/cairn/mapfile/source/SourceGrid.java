package cairn.mapfile.source;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.grid.Grid;
import java.util.function.Supplier;

/**
 * A grid as a source places it.
 *
 * @param segment the source's own id for the segment
 * @param time when it was seen, in milliseconds since 1970, or 0 if the source does not say
 * @param size roughly the bytes that this record holds on to until its content is decoded
 * @param content decodes the grid or throws {@link MapException}; called at most once, on any thread, possibly after
 *     the source's {@code read} has returned, and not at all if the map has no use for it
 */
public record SourceGrid(GridId id, long segment, int x, int y, long time, int size, Supplier<Grid> content) {
    public SourceGrid(GridId id, long segment, int x, int y, long time, Grid grid) {
        this(id, segment, x, y, time, grid.sizeInBytes(), () -> grid);
    }
}
