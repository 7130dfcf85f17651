package cairn.mapfile.internal.journal;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.index.Key;
import cairn.mapfile.internal.index.Row;
import cairn.mapfile.internal.schema.GridVersion;
import cairn.mapfile.internal.schema.Schema;
import cairn.mapfile.internal.schema.Shift;
import cairn.mapfile.internal.schema.StoredGrid;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one commit changed, before and after. An undo reads it backwards, and a repair replays it forwards.
 *
 * <p>Grids are listed by id, with no coordinate: that follows from the rows of locations and forwards. So a join is a
 * single row, and the list stays valid whatever is joined later.
 *
 * @param rows those of the {@linkplain Schema#isJournaled journaled} tables
 * @param joins of segments that existed before the commit
 * @param partings joins that the commit took back; they list no grids
 * @param earlier the revision of the commit before this one in the same entry of the history, or 0
 */
public record ChangeSet(
        List<GridChange> grids,
        Iterable<RowChange> rows,
        List<Joined> joins,
        List<Joined> partings,
        String genusBefore,
        String genusAfter,
        long earlier) {

    /** Null where the grid is not on the map. A commit that cannot be undone leaves out what was before. */
    public record GridChange(
            GridId id,
            @Nullable GridVersion before,
            @Nullable GridVersion after) {}

    /** Null where there is no such row. A commit that cannot be undone leaves out what was before. */
    @SuppressWarnings("ArrayRecordComponent") // never changed or compared
    public record RowChange(Key key, byte @Nullable [] before, byte @Nullable [] after) {}

    /** A segment that was joined to another, and the grids that it had. */
    public record Joined(SegmentId loser, Shift shift, List<GridId> moved) {}

    /** The changes that make a whole map from an empty one. */
    public static ChangeSet ofWholeMap(List<Row> rows, String genus) {
        List<GridChange> grids = new ArrayList<>();
        List<RowChange> others = new ArrayList<>();
        for (Row row : rows) {
            if (row.key().table() == Schema.GRIDS) {
                StoredGrid grid = Schema.readEntry(row.key(), new ByteReader(row.value()));
                grids.add(new GridChange(grid.id(), null, grid.version()));
            } else if (Schema.isJournaled(row.key().table())) {
                others.add(new RowChange(row.key(), null, row.value()));
            }
        }
        return new ChangeSet(grids, others, List.of(), List.of(), "", genus, 0);
    }
}
