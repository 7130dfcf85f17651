package cairn.mapfile.route;

import cairn.mapfile.coord.SegmentTile;

/** An entrance, taken in one direction. */
record Passage(SegmentTile from, SegmentTile to) {
    /** What going through counts for, in tiles walked. */
    static final float COST = 5;

    Passage reversed() {
        return new Passage(to, from);
    }
}
