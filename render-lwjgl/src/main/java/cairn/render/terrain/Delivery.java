package cairn.render.terrain;

import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.SegmentId;

/** A change to the resident cells, which the UI thread applies in the order that they were sent. */
sealed interface Delivery {
    /** A new cell, or a new image of one that keeps its slot. */
    record Put(CellKey cell, int slot, CellImage image) implements Delivery {}

    /** The cell is gone or evicted, and its slot is free. */
    record Drop(CellKey cell) implements Delivery {}

    /** All that is in view of this land has been sent. */
    record Showable(SegmentId land) implements Delivery {}
}
