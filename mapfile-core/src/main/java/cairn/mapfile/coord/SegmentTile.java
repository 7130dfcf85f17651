package cairn.mapfile.coord;

/** A tile in a segment's frame. A join can move it: keep a {@link Place}, or have a snapshot forward it. */
public record SegmentTile(SegmentId segment, int x, int y) {
    public SegmentTile plus(int dx, int dy) {
        return new SegmentTile(segment, x + dx, y + dy);
    }

    /** In tiles, as the crow flies. The other tile's segment is taken to be this one's. */
    public double distanceTo(SegmentTile other) {
        double dx = (double) other.x - x;
        double dy = (double) other.y - y;
        return Math.sqrt(dx * dx + dy * dy);
    }

    public SegmentGrid grid() {
        return new SegmentGrid(segment, Tiles.gridOf(x), Tiles.gridOf(y));
    }
}
