package cairn.mapfile;

import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.GridBounds;
import cairn.mapfile.coord.SegmentId;
import java.util.ArrayList;
import java.util.List;

/** A connected patch of explored ground: the surface, a cave level, a house. */
public record Segment(SegmentId id, int gridCount, GridBounds bounds) {
    /** The cells of one level that its bounds reach into, row by row. */
    public List<CellKey> cells(int level) {
        List<CellKey> cells = new ArrayList<>();
        for (int y = bounds.minY() >> level; y <= bounds.maxY() >> level; y++) {
            for (int x = bounds.minX() >> level; x <= bounds.maxX() >> level; x++) {
                cells.add(new CellKey(id, level, x << level, y << level));
            }
        }
        return cells;
    }
}
