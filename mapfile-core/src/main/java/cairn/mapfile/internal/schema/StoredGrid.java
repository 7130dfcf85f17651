package cairn.mapfile.internal.schema;

import cairn.mapfile.GridEntry;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;

/**
 * A grid's row in the index: its {@link GridEntry}, and where its content is.
 *
 * @param record the number of the record that holds its content
 * @param revision the commit that last saw or imported it
 */
public record StoredGrid(GridId id, SegmentGrid at, long time, long fingerprint, long record, long revision) {
    public StoredGrid movedTo(SegmentGrid elsewhere) {
        return new StoredGrid(id, elsewhere, time, fingerprint, record, revision);
    }

    public GridEntry toEntry() {
        return new GridEntry(id, at, time, fingerprint, revision);
    }
}
