package cairn.mapfile.picture;

import cairn.mapfile.coord.CellKey;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.Overlay;
import cairn.mapfile.grid.ZoomGrid;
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
 * <p>Immutable. Any thread may call, and nothing blocks but the palette and the function that supplies the cells.
 */
public final class CellPainter {
    private final Palette palette;
    private final PictureStyle style;

    public CellPainter(Palette palette, PictureStyle style) {
        this.palette = palette;
        this.style = style;
    }

    /** Paints a cell as if nothing around it were explored, so that its rim has no shading. */
    public int[] paint(CellKey key, ZoomGrid cell) {
        return paint(key, asked -> asked.equals(key) ? Optional.of(cell) : Optional.empty());
    }

    /** Paints a cell so that it meets its neighbours with no seam. Asks {@code cells} for it and the eight around it. */
    public int[] paint(CellKey key, Function<CellKey, Optional<ZoomGrid>> cells) {
        Terrain terrain = new Terrain(key, Surroundings.of(key, cells), palette);
        if (style.outlines()) {
            terrain.drawBorders();
        }
        if (style.hillShading()) {
            terrain.shadeHills();
        }
        if (style.outlines() && key.level() == 0) {
            terrain.drawCliffs();
        }
        int[] pixels = terrain.toPixels();
        for (OverlayTag tag : style.overlays()) {
            paintOverlay(key, cells, tag).ifPresent(layer -> layOver(pixels, layer));
        }
        return pixels;
    }

    /** The overlays of one tag as a see-through picture of their own, whatever the style; empty if it has none. */
    public Optional<int[]> paintOverlay(CellKey key, Function<CellKey, Optional<ZoomGrid>> cells, OverlayTag tag) {
        List<Overlay> overlays =
                cells.apply(key).map(cell -> cell.grid().overlays()).orElse(List.of());
        for (Overlay overlay : overlays) {
            if (palette.overlay(overlay.name()).tag() == tag) {
                return Optional.of(OverlayLayer.paint(Surroundings.of(key, cells), tag, palette));
            }
        }
        return Optional.empty();
    }

    private static void layOver(int[] pixels, int[] layer) {
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = (pixels[i] & 0xff000000) | Colors.mix(pixels[i], layer[i], layer[i] >>> 24);
        }
    }
}
