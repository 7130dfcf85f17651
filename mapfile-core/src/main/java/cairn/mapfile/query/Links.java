package cairn.mapfile.query;

import cairn.mapfile.Link;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Follows a map's {@linkplain Link links} from segment to segment. */
final class Links {
    private final ListMultimap<SegmentId, Link> leaving = ArrayListMultimap.create();

    Links(List<Link> links) {
        for (Link link : links) {
            leaving.put(link.one().segment(), link);
            leaving.put(link.other().segment(), link.reversed());
        }
    }

    /** The tile, and where it lies in each segment that links lead to. */
    List<SegmentTile> everywhere(SegmentTile tile) {
        List<SegmentTile> found = new ArrayList<>(List.of(tile));
        Set<SegmentId> reached = new HashSet<>(Set.of(tile.segment()));
        for (int next = 0; next < found.size(); next++) {
            SegmentTile from = found.get(next);
            SegmentTile corner = from.grid().corner();
            for (Link link : leaving.get(from.segment())) {
                SegmentGrid to = link.other()
                        .plus(
                                from.grid().x() - link.one().x(),
                                from.grid().y() - link.one().y());
                if (SegmentGrid.inRange(to.x(), to.y()) && reached.add(to.segment())) {
                    found.add(to.corner().plus(from.x() - corner.x(), from.y() - corner.y()));
                }
            }
        }
        return found;
    }
}
