package cairn.mapfile.picture;

import cairn.mapfile.coord.CellKey;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.ZoomGrid;
import cairn.mapfile.internal.paint.GroundPainter;
import cairn.mapfile.internal.paint.IndexedPicture;
import cairn.mapfile.internal.paint.OverlayPainter;
import cairn.mapfile.internal.paint.PaddedSquare;
import cairn.mapfile.palette.Colors;
import cairn.mapfile.palette.OverlayTag;
import cairn.mapfile.palette.Palette;
import java.util.Optional;
import java.util.function.Function;

/**
 * Paints cells of any level, one pixel a sample. A picture is 100 by 100 colours, {@code 0xAARRGGBB} and not
 * premultiplied, by {@link Grid#index}; unexplored ground is 0.
 *
 * <p>A painter is for one thread. Nothing blocks but the palette and the supplier of cells.
 */
public final class CellPainter {
    private final PictureStyle style;
    private final GroundPainter groundPainter;
    private final OverlayPainter overlayPainter;

    public CellPainter(Palette palette, PictureStyle style) {
        this.style = style;
        groundPainter = new GroundPainter(palette, style.hillShading(), style.outlines());
        overlayPainter = new OverlayPainter(palette);
    }

    /** Paints a cell as if nothing around it were explored, so that its rim has no shading. */
    public int[] paint(CellKey key, ZoomGrid cell) {
        return paint(key, asked -> asked.equals(key) ? Optional.of(cell) : Optional.empty());
    }

    /** Paints a cell so that it meets its neighbours with no seam. Asks {@code cells} for it and the eight around it. */
    public int[] paint(CellKey key, Function<CellKey, Optional<ZoomGrid>> cells) {
        PaddedSquare square = new PaddedSquare(key, 1, cells);
        int[] pixels = groundPainter.paint(square).pixels();
        for (OverlayTag tag : style.overlays()) {
            overlayPainter.paint(square, tag).ifPresent(layer -> layOver(pixels, layer.pixels()));
        }
        return pixels;
    }

    /** The overlays of one tag as a see-through picture of their own, whatever the style; empty if it has none. */
    public Optional<int[]> paintOverlay(CellKey key, Function<CellKey, Optional<ZoomGrid>> cells, OverlayTag tag) {
        return overlayPainter.paint(new PaddedSquare(key, 1, cells), tag).map(IndexedPicture::pixels);
    }

    private static void layOver(int[] pixels, int[] layer) {
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = (pixels[i] & 0xff000000) | Colors.mix(pixels[i], layer[i], layer[i] >>> 24);
        }
    }
}
