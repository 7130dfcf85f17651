package cairn.tools.picture;

import static cairn.mapfile.grid.Grid.SIDE;

import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.palette.Colors;
import cairn.mapfile.picture.CellPainter;
import cairn.mapfile.share.SharedView;

/** The surface, shifted to lie over a cave: dimmed around the cave, and showing faintly through it. */
final class SurfaceLayer {
    /** Both of 256. */
    private static final int CAVE_OPACITY = 190;

    private static final int DIMMING = 50;

    private final SharedView view;
    private final SegmentTile origin;
    private final int level;

    /** @param origin the tile of the surface that lies over the cave's origin */
    SurfaceLayer(SharedView view, SegmentTile origin, int level) {
        this.view = view;
        this.origin = origin;
        this.level = level;
    }

    /** Blends it into a buffer that holds the cave's ground. */
    void blendInto(PixelBuffer cave, CellPainter painter) {
        int[] surface = paint(cave.emptyShifted(origin.x() >> level, origin.y() >> level), painter);
        int[] pixels = cave.pixels();
        for (int i = 0; i < pixels.length; i++) {
            if (surface[i] != 0) {
                int dimmed = Colors.mix(surface[i], 0, DIMMING);
                pixels[i] = 0xff000000 | Colors.mix(dimmed, pixels[i], pixels[i] == 0 ? 0 : CAVE_OPACITY);
            }
        }
    }

    private int[] paint(PixelBuffer buffer, CellPainter painter) {
        for (int row = Math.floorDiv(buffer.top(), SIDE); row * SIDE < buffer.bottom(); row++) {
            for (int column = Math.floorDiv(buffer.left(), SIDE); column * SIDE < buffer.right(); column++) {
                CellKey key = new CellKey(origin.segment(), level, column << level, row << level);
                if (view.fingerprint(key).isPresent()) {
                    buffer.putCell(column, row, painter.paint(key, view::cell));
                }
            }
        }
        return buffer.pixels();
    }
}
