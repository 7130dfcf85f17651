package cairn.mapfile.internal.commit;

import cairn.mapfile.Segment;
import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.GridBounds;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.internal.index.Draft;
import cairn.mapfile.internal.schema.Schema;
import cairn.mapfile.internal.schema.Stamp;
import cairn.mapfile.internal.schema.Tables;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** How one transaction changes the stamps of zoom cells. */
final class StampChanges {
    private final Draft draft;
    private final Tables tables;
    private final Map<SegmentId, Map<CellKey, Stamp>> levelOne = new HashMap<>();

    StampChanges(Draft draft) {
        this.draft = draft;
        tables = new Tables(draft);
    }

    void add(SegmentGrid at, Stamp change) {
        levelOne.computeIfAbsent(at.segment(), segment -> new HashMap<>())
                .merge(CellKey.containing(at, 1), change, Stamp::plus);
    }

    void emptied(SegmentId segment) {
        levelOne.remove(segment);
        if (tables.segment(segment).isPresent()) {
            for (int level = 1; level <= CellKey.MAX_LEVEL; level++) {
                draft.deleteGroup(Schema.stampTable(level), segment.value());
            }
        }
    }

    /** Call it before the segments' new bounds are written: it uses the old ones to skip lookups of cells that were empty. */
    void write() {
        levelOne.forEach((segment, changes) -> {
            Optional<GridBounds> old = tables.segment(segment).map(Segment::bounds);
            Stamp.rollUp(changes, (cell, change) -> {
                boolean known = old.isPresent() && overlaps(cell, old.get());
                Stamp stamp = known ? tables.stamp(cell).plus(change) : change;
                if (stamp.grids() == 0) {
                    draft.delete(Schema.stampKey(cell));
                } else {
                    draft.put(Schema.stampKey(cell), stamp.toBytes());
                }
            });
        });
        levelOne.clear();
    }

    private static boolean overlaps(CellKey cell, GridBounds bounds) {
        return cell.x() <= bounds.maxX()
                && cell.y() <= bounds.maxY()
                && cell.x() + cell.size() > bounds.minX()
                && cell.y() + cell.size() > bounds.minY();
    }
}
