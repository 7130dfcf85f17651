package cairn.render.terrain.stream;

import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.SegmentId;
import cairn.render.terrain.bake.CellImage;

/** A change to the resident cells, which the UI thread applies in the order that they were sent. */
public sealed interface CellUpdate {
    /** A new cell, or a new image of one that keeps its slot. */
    record Put(CellKey cell, int slot, CellImage image) implements CellUpdate {}

    /** The cell is gone or evicted, and its slot is free. */
    record Drop(CellKey cell) implements CellUpdate {}

    /** All that is in view of this source has been sent. */
    record ViewLoaded(SegmentId source) implements CellUpdate {}
}
