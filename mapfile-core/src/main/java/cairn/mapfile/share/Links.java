package cairn.mapfile.share;

import cairn.mapfile.SegmentLink;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Follows a map's {@linkplain SegmentLink links} from segment to segment. */
final class Links {
    private final ListMultimap<SegmentId, SegmentLink> leaving = ArrayListMultimap.create();

    Links(List<SegmentLink> links) {
        for (SegmentLink link : links) {
            leaving.put(link.one().segment(), link);
            leaving.put(link.other().segment(), link.reversed());
        }
    }

    /** The tile, and where it lies beyond each link. Sources may disagree, so a segment can come up more than once. */
    List<SegmentTile> everywhere(SegmentTile tile) {
        List<SegmentTile> found = new ArrayList<>(List.of(tile));
        Set<SegmentLink> followed = new HashSet<>();
        for (int next = 0; next < found.size(); next++) {
            SegmentTile from = found.get(next);
            SegmentTile corner = from.grid().corner();
            for (SegmentLink link : leaving.get(from.segment())) {
                SegmentGrid to = link.other()
                        .plus(
                                from.grid().x() - link.one().x(),
                                from.grid().y() - link.one().y());
                if (SegmentGrid.inRange(to.x(), to.y()) && followed.add(link)) {
                    followed.add(link.reversed());
                    found.add(to.corner().plus(from.x() - corner.x(), from.y() - corner.y()));
                }
            }
        }
        return found;
    }
}
