package cairn.mapfile.internal.secret;

import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.Tiles;
import cairn.mapfile.internal.layout.Placements;
import cairn.mapfile.internal.layout.Placements.Offset;
import cairn.mapfile.internal.layout.Placements.Position;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.HashMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.SetMultimap;
import java.util.List;

/**
 * Holes in the frames of their segments' groups, so that each reaches every connected segment. Immutable.
 *
 * <p>It is a spatial hash with a bucket size for each size of hole: a question looks only at the holes near it.
 */
final class HoleIndex {
    /** A square of 2<sup>scale</sup> tiles a side. */
    private record Bucket(SegmentId group, int scale, long x, long y) {}

    /** @param disputed whether only an overruled connection puts the hole here, which cannot apply in its own segment */
    private record Entry(Hole hole, boolean disputed) {}

    private final Placements placements;
    private final ListMultimap<SegmentId, Entry> byGroup = ArrayListMultimap.create();
    private final SetMultimap<SegmentId, Integer> scales = HashMultimap.create();
    private final ListMultimap<Bucket, Entry> byCentre = ArrayListMultimap.create();

    HoleIndex(List<Hole> holes, Placements placements) {
        this.placements = placements;
        for (Hole hole : holes) {
            Position position = placements.of(hole.segment());
            Hole placed = hole.shifted(position.origin());
            add(position.group(), new Entry(placed, false));
            for (Offset shift : placements.disagreementsIn(position.group())) {
                add(position.group(), new Entry(placed.shifted(shift), true));
            }
        }
    }

    private void add(SegmentId group, Entry entry) {
        int scale = Long.SIZE - Long.numberOfLeadingZeros(entry.hole().radius());
        Offset centre = entry.hole().centre();
        byGroup.put(group, entry);
        scales.put(group, scale);
        byCentre.put(new Bucket(group, scale, centre.x() >> scale, centre.y() >> scale), entry);
    }

    /** Whether any hole reaches into the cell. */
    boolean touches(CellKey cell) {
        Position position = placements.of(cell.segment());
        List<Entry> all = byGroup.get(position.group());
        long side = (long) cell.size() * Tiles.PER_GRID;
        Offset corner =
                position.origin().plus(new Offset((long) cell.x() * Tiles.PER_GRID, (long) cell.y() * Tiles.PER_GRID));
        for (int scale : scales.get(position.group())) {
            long across = (side >> scale) + 3;
            if (across * across > all.size()) {
                return anyTouches(all, cell, corner, side);
            }
            for (long y = (corner.y() >> scale) - 1; y <= ((corner.y() + side) >> scale) + 1; y++) {
                for (long x = (corner.x() >> scale) - 1; x <= ((corner.x() + side) >> scale) + 1; x++) {
                    if (anyTouches(byCentre.get(new Bucket(position.group(), scale, x, y)), cell, corner, side)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private static boolean anyTouches(List<Entry> entries, CellKey cell, Offset corner, long side) {
        return entries.stream()
                .anyMatch(entry -> entry.hole().touches(corner, side)
                        && !(entry.disputed() && entry.hole().segment().equals(cell.segment())));
    }
}
