package cairn.tools.picture;

import cairn.mapfile.Segment;
import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.GridBounds;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.coord.Tiles;
import java.util.stream.IntStream;

/**
 * What a picture shows: a segment at one level, cropped to its explored grids. A pixel is 2<sup>level</sup> tiles a
 * side, and the edges count pixels from the segment's origin, the right and bottom ones lying just outside.
 */
public record PictureBounds(Segment segment, int level) {
    /** Browsers, graphics cards and picture libraries give up from about 16,384 pixels a side, or 90 million in all. */
    private static final int EASY_SIDE = 16_000;

    private static final long EASY_AREA = 50_000_000;

    /** The PNG reference library reads no more. */
    static final int LONGEST_SIDE = 1_000_000;

    static final long LARGEST_AREA = 4_000_000_000L;

    /** The most detailed bounds that common viewers can open. */
    public static PictureBounds viewable(Segment segment) {
        return finestWithin(segment, EASY_SIDE, EASY_AREA);
    }

    static PictureBounds finestWithin(Segment segment, int side, long area) {
        return IntStream.rangeClosed(0, CellKey.MAX_LEVEL)
                .mapToObj(level -> new PictureBounds(segment, level))
                .filter(bounds -> bounds.fits(side, area))
                .findFirst()
                .orElse(new PictureBounds(segment, CellKey.MAX_LEVEL));
    }

    /** Whether common viewers can open a picture of this size. */
    public boolean isViewable() {
        return fits(EASY_SIDE, EASY_AREA);
    }

    public int left() {
        return (segment.bounds().minX() * Tiles.PER_GRID) >> level;
    }

    public int top() {
        return (segment.bounds().minY() * Tiles.PER_GRID) >> level;
    }

    public int width() {
        return right() - left();
    }

    public int height() {
        return bottom() - top();
    }

    int right() {
        return endOf(segment.bounds().maxX());
    }

    int bottom() {
        return endOf(segment.bounds().maxY());
    }

    /** The first pixel that holds nothing of this column or row of grids. */
    private int endOf(int grid) {
        return (((grid + 1) * Tiles.PER_GRID - 1) >> level) + 1;
    }

    /** The part of the picture that shows one grid. */
    PictureBounds only(SegmentGrid grid) {
        return new PictureBounds(new Segment(segment.id(), 1, GridBounds.of(grid)), level);
    }

    boolean fits(int side, long area) {
        return width() <= side && height() <= side && (long) width() * height() <= area;
    }

    boolean contains(SegmentTile tile) {
        return tile.segment().equals(segment.id())
                && segment.bounds().contains(tile.grid().x(), tile.grid().y());
    }
}
