package cairn.tools.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.mapfile.coord.CellKey;
import cairn.mapfile.grid.ZoomGrid;
import cairn.mapfile.palette.OverlayTag;
import cairn.mapfile.palette.Palette;
import cairn.mapfile.picture.CellPainter;
import cairn.mapfile.picture.PictureStyle;
import cairn.mapfile.share.SharedView;
import cairn.tools.picture.PixelBuffer;
import cairn.tools.picture.Png;
import com.google.common.collect.Maps;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Paints tiles, and tells from the index alone whether one would come out as it did before. */
final class TilePainter {
    /** Raise this when the same ground comes to be painted differently, and sites are painted again. */
    private static final int EDITION = 1;

    private final SharedView view;
    private final Palette palette;
    private final PictureStyle groundStyle;
    private final Set<OverlayTag> overlays;
    private final boolean ownColors;
    private final long look;

    TilePainter(SharedView view, Palette palette, PictureStyle style) {
        this.view = view;
        this.palette = palette;
        this.groundStyle = style.withOverlays(Set.of());
        this.overlays = style.overlays();
        this.ownColors = palette.isBuiltIn();
        Hasher hasher = Hashing.murmur3_128().newHasher().putInt(EDITION).putBoolean(ownColors);
        hasher.putString(style.toString(), UTF_8);
        Palette own = Palette.builtIn();
        Palette.knownTilesets()
                .forEach(name -> hasher.putInt(own.ground(name).color().rgb()));
        this.look = hasher.hash().asLong();
    }

    /** Whether equal signatures mean equal pictures. The game's artwork can change with no sign in the map. */
    boolean signaturesSuffice() {
        return ownColors;
    }

    /** Covers the cells around the tile too, since shading and borders look across its edges. */
    long signature(Tile tile) {
        Hasher hasher = Hashing.murmur3_128().newHasher().putLong(look);
        tile.cells(1).forEach(key -> hasher.putLong(view.fingerprint(key).orElse(0)));
        return hasher.hash().asLong();
    }

    /** A PNG for each layer that has something in this tile. */
    Map<String, byte[]> paint(Tile tile) {
        Map<CellKey, Optional<ZoomGrid>> read = new HashMap<>();
        Function<CellKey, Optional<ZoomGrid>> cells = key -> read.computeIfAbsent(key, view::cell);
        Map<String, PixelBuffer> layers = new HashMap<>();
        CellPainter painter = new CellPainter(palette, groundStyle);
        for (CellKey key : tile.cells(0)) {
            if (cells.apply(key).isPresent()) {
                put(layers, tile, Tile.GROUND, key, painter.paint(key, cells));
                for (OverlayTag tag : overlays) {
                    painter.paintOverlay(key, cells, tag)
                            .ifPresent(pixels -> put(layers, tile, tag.gameTag(), key, pixels));
                }
            }
        }
        buildAhead(tile);
        return Map.copyOf(
                Maps.transformValues(layers, canvas -> Png.encode(Tile.PIXELS, canvas.pixels(), SiteFolder.STAMP)));
    }

    /** The next level is built from these cells, which are at hand now and will not be by then. */
    private void buildAhead(Tile tile) {
        if (!tile.isTop()) {
            tile.cells(0).stream().map(CellKey::parent).distinct().forEach(view::cell);
        }
    }

    private static void put(Map<String, PixelBuffer> layers, Tile tile, String layer, CellKey key, int[] pixels) {
        layers.computeIfAbsent(
                        layer,
                        name -> new PixelBuffer(
                                tile.column() * Tile.PIXELS, tile.row() * Tile.PIXELS, Tile.PIXELS, Tile.PIXELS))
                .putCell(key.x() >> key.level(), key.y() >> key.level(), pixels);
    }
}
