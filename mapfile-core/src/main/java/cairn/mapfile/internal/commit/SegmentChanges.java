package cairn.mapfile.internal.commit;

import static java.util.Objects.requireNonNull;

import cairn.mapfile.Segment;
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
import org.jspecify.annotations.Nullable;

/** The sizes and bounds of the segments that one transaction touches. */
public final class SegmentChanges {
    private static final class Tally {
        boolean existed;
        boolean shrank;
        int grids;

        @Nullable
        GridBounds bounds;
    }

    private final Head base;
    private final Tables tables;
    private final Map<SegmentId, Tally> touched = new HashMap<>();
    private long lastId;
    private long gridCount;

    public SegmentChanges(Head base, Tables tables) {
        this.base = base;
        this.tables = tables;
        lastId = base.lastSegmentId();
        gridCount = base.grids();
    }

    public SegmentId newSegment() {
        return new SegmentId(++lastId);
    }

    /** Whether this transaction made the segment. */
    public boolean isNew(SegmentId segment) {
        return segment.value() > base.lastSegmentId();
    }

    public int size(SegmentId segment) {
        return tally(segment).grids;
    }

    /** No grid of the segment lies outside them. */
    public Optional<GridBounds> bounds(SegmentId segment) {
        return Optional.ofNullable(tally(segment).bounds);
    }

    public void added(SegmentGrid at) {
        Tally tally = tally(at.segment());
        if (tally.bounds == null) {
            tally.bounds = GridBounds.of(at);
        } else if (!tally.bounds.contains(at.x(), at.y())) {
            tally.bounds = tally.bounds.union(GridBounds.of(at));
        }
        tally.grids++;
        gridCount++;
    }

    public void removed(SegmentGrid at) {
        Tally tally = tally(at.segment());
        GridBounds bounds = requireNonNull(tally.bounds);
        tally.shrank |= at.x() == bounds.minX()
                || at.x() == bounds.maxX()
                || at.y() == bounds.minY()
                || at.y() == bounds.maxY();
        tally.grids--;
        gridCount--;
    }

    public void emptied(SegmentId segment) {
        Tally tally = tally(segment);
        gridCount -= tally.grids;
        tally.grids = 0;
        tally.bounds = null;
    }

    private Tally tally(SegmentId segment) {
        return touched.computeIfAbsent(segment, id -> {
            Tally tally = new Tally();
            tables.segment(id).ifPresent(stored -> {
                tally.existed = true;
                tally.grids = stored.gridCount();
                tally.bounds = stored.bounds();
            });
            return tally;
        });
    }

    public void writeTo(Draft draft) {
        touched.forEach((id, tally) -> {
            Key key = Schema.key(Schema.SEGMENTS, id.value());
            if (tally.grids == 0) {
                draft.delete(key);
            } else {
                GridBounds bounds = tally.shrank ? boundsOf(tables.entries(id)) : requireNonNull(tally.bounds);
                draft.put(key, Schema.encode(new Segment(id, tally.grids, bounds)));
            }
        });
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
        for (Tally tally : touched.values()) {
            count += (tally.grids > 0 ? 1 : 0) - (tally.existed ? 1 : 0);
        }
        return count;
    }
}
