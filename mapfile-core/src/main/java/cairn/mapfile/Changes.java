package cairn.mapfile;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.marker.MarkerId;
import java.util.List;
import java.util.Set;

/**
 * What a cache must evict to catch up with a snapshot.
 *
 * @param startAgain whether too much has changed to list: then the rest says nothing, and anything may differ
 * @param grids the coordinates whose ground came, changed or went; seeing the same ground again is no change
 * @param markers those added, edited or removed
 * @param segmentsJoined whether segments were joined or parted, so that places may resolve to other coordinates.
 *     The coordinates that a joined segment left are not listed: evict all that is keyed by coordinate
 */
public record Changes(boolean startAgain, List<SegmentGrid> grids, Set<MarkerId> markers, boolean segmentsJoined) {
    public Changes {
        grids = List.copyOf(grids);
        markers = Set.copyOf(markers);
    }
}
