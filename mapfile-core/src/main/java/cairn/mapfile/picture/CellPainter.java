package cairn.mapfile.picture;

import cairn.mapfile.coord.CellKey;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.Overlay;
import cairn.mapfile.grid.ZoomGrid;
import cairn.mapfile.internal.paint.GroundPainter;
import cairn.mapfile.internal.paint.OverlayPainter;
import cairn.mapfile.internal.paint.PaddedCell;
import cairn.mapfile.palette.Colors;
import cairn.mapfile.palette.OverlayTag;
import cairn.mapfile.palette.Palette;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Paints cells of any level, one pixel a sample. A picture is 100 by 100 colours, {@code 0xAARRGGBB} and not
 * premultiplied, by {@link Grid#index}; unexplored ground is 0.
 *
 * <p>A painter is for one thread, and reuses the array that it returns: copy a picture before painting
 * the next. Nothing blocks but the palette and the supplier of cells.
 */
public final class CellPainter {
    private final Palette palette;
    private final PictureStyle style;
    private final GroundPainter groundPainter;
    private final OverlayPainter overlayPainter;
    private final int[] pixels = new int[Grid.TILES];

    public CellPainter(Palette palette, PictureStyle style) {
        this.palette = palette;
        this.style = style;
        groundPainter = new GroundPainter(palette);
        overlayPainter = new OverlayPainter(palette);
    }

    /** Paints a cell as if nothing around it were explored, so that its rim has no shading. */
    public int[] paint(CellKey key, ZoomGrid cell) {
        return paint(key, asked -> asked.equals(key) ? Optional.of(cell) : Optional.empty());
    }

    /** Paints a cell so that it meets its neighbours with no seam. Asks {@code cells} for it and the eight around it. */
    public int[] paint(CellKey key, Function<CellKey, Optional<ZoomGrid>> cells) {
        groundPainter.load(key, PaddedCell.of(key, cells));
        if (style.outlines()) {
            groundPainter.drawBorders();
        }
        if (style.hillShading()) {
            groundPainter.shadeHills();
        }
        if (style.outlines() && key.level() == 0) {
            groundPainter.drawCliffs();
        }
        groundPainter.paint(pixels);
        for (OverlayTag tag : style.overlays()) {
            paintOverlay(key, cells, tag).ifPresent(this::layOver);
        }
        return pixels;
    }

    /** The overlays of one tag as a see-through picture of their own, whatever the style; empty if it has none. */
    public Optional<int[]> paintOverlay(CellKey key, Function<CellKey, Optional<ZoomGrid>> cells, OverlayTag tag) {
        List<Overlay> overlays =
                cells.apply(key).map(cell -> cell.grid().overlays()).orElse(List.of());
        for (Overlay overlay : overlays) {
            if (palette.overlay(overlay.name()).tag() == tag) {
                return Optional.of(overlayPainter.paint(PaddedCell.of(key, cells), tag));
            }
        }
        return Optional.empty();
    }

    private void layOver(int[] layer) {
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = (pixels[i] & 0xff000000) | Colors.mix(pixels[i], layer[i], layer[i] >>> 24);
        }
    }
}
