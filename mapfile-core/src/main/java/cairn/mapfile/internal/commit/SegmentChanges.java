package cairn.mapfile.internal.commit;

import static java.util.Objects.requireNonNull;

import cairn.mapfile.Segment;
import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.GridBounds;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.internal.index.Draft;
import cairn.mapfile.internal.index.Key;
import cairn.mapfile.internal.schema.Head;
import cairn.mapfile.internal.schema.Schema;
import cairn.mapfile.internal.schema.StoredGrid;
import cairn.mapfile.internal.schema.Tables;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** The sizes and bounds of the segments that one transaction touches. */
public final class SegmentChanges {
    private static final class Extent {
        boolean existed;
        boolean shrank;
        int grids;

        @Nullable
        GridBounds bounds;
    }

    private final Head base;
    private final Tables tables;
    private final Map<SegmentId, Extent> touched = new HashMap<>();
    private long lastId;
    private long gridCount;

    public SegmentChanges(Head base, Tables tables) {
        this.base = base;
        this.tables = tables;
        lastId = base.totals().lastSegmentId();
        gridCount = base.grids();
    }

    public SegmentId newSegment() {
        return new SegmentId(++lastId);
    }

    /** Whether this transaction made the segment. */
    public boolean isNew(SegmentId segment) {
        return segment.value() > base.totals().lastSegmentId();
    }

    public int size(SegmentId segment) {
        return extent(segment).grids;
    }

    /** No grid of the segment lies outside them. */
    public Optional<GridBounds> bounds(SegmentId segment) {
        return Optional.ofNullable(extent(segment).bounds);
    }

    public void added(SegmentGrid at) {
        Extent extent = extent(at.segment());
        if (extent.bounds == null) {
            extent.bounds = GridBounds.of(at);
        } else if (!extent.bounds.contains(at.x(), at.y())) {
            extent.bounds = extent.bounds.union(GridBounds.of(at));
        }
        extent.grids++;
        gridCount++;
    }

    public void removed(SegmentGrid at) {
        Extent extent = extent(at.segment());
        GridBounds bounds = requireNonNull(extent.bounds);
        extent.shrank |= at.x() == bounds.minX()
                || at.x() == bounds.maxX()
                || at.y() == bounds.minY()
                || at.y() == bounds.maxY();
        extent.grids--;
        gridCount--;
    }

    public void emptied(SegmentId segment) {
        Extent extent = extent(segment);
        gridCount -= extent.grids;
        extent.grids = 0;
        extent.bounds = null;
    }

    private Extent extent(SegmentId segment) {
        return touched.computeIfAbsent(segment, id -> {
            Extent extent = new Extent();
            tables.segment(id).ifPresent(stored -> {
                extent.existed = true;
                extent.grids = stored.gridCount();
                extent.bounds = stored.bounds();
            });
            return extent;
        });
    }

    /** Comes after the stamps are written. */
    void writeTo(Draft draft) {
        touched.forEach((id, extent) -> {
            Key key = Schema.key(Schema.SEGMENTS, id.value());
            if (extent.grids == 0) {
                draft.delete(key);
            } else {
                GridBounds bounds = extent.shrank ? tightBounds(id) : requireNonNull(extent.bounds);
                draft.put(key, Schema.encode(new Segment(id, extent.grids, bounds)));
            }
        });
    }

    private GridBounds tightBounds(SegmentId id) {
        return new GridBounds(
                least(id, CellKey::x),
                least(id, CellKey::y),
                -least(id, cell -> -(cell.x() + cell.size() - 1)),
                -least(id, cell -> -(cell.y() + cell.size() - 1)));
    }

    private int least(SegmentId id, ToIntFunction<CellKey> bound) {
        return bound.applyAsInt(tables.leastGrid(id, bound::applyAsInt).orElseThrow());
    }

    public static GridBounds boundsOf(List<StoredGrid> entries) {
        return entries.stream()
                .map(entry -> GridBounds.of(entry.at()))
                .reduce(GridBounds::union)
                .orElseThrow();
    }

    long lastId() {
        return lastId;
    }

    public long gridCount() {
        return gridCount;
    }

    public long segmentCount() {
        long count = base.segments();
        for (Extent extent : touched.values()) {
            count += (extent.grids > 0 ? 1 : 0) - (extent.existed ? 1 : 0);
        }
        return count;
    }
}
