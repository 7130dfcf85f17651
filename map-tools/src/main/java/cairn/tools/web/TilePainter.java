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
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Paints tiles. Any thread may call. */
final class TilePainter {
    /** Raise this when the same ground comes to be painted differently, and sites are painted again. */
    private static final int EDITION = 1;

    private final SharedView view;
    private final Palette palette;
    private final PictureStyle groundStyle;
    private final Set<OverlayTag> overlays;
    private final long styleHash;

    TilePainter(SharedView view, Palette palette, PictureStyle style) {
        this.view = view;
        this.palette = palette;
        this.groundStyle = style.withOverlays(Set.of());
        this.overlays = style.overlays();
        Hasher hasher = Hashing.murmur3_128().newHasher().putInt(EDITION).putBoolean(palette.isBuiltIn());
        hasher.putString(style.toString(), UTF_8);
        Palette own = Palette.builtIn();
        Palette.knownTilesets()
                .forEach(name -> hasher.putInt(own.ground(name).color().rgb()));
        this.styleHash = hasher.hash().asLong();
    }

    /** The names of all the layers that a tile can have, from the bottom up. */
    static Stream<String> layers() {
        return Stream.concat(
                Stream.of(Tile.GROUND), Arrays.stream(OverlayTag.values()).map(OverlayTag::gameTag));
    }

    /** Changes when the same ground would be painted differently, as far as Cairn's own colours go. */
    long styleHash() {
        return styleHash;
    }

    /** A PNG for each layer that has something in this tile. */
    Map<String, byte[]> paint(Tile tile) {
        Map<CellKey, Optional<ZoomGrid>> read = new HashMap<>();
        Function<CellKey, Optional<ZoomGrid>> cells = key -> read.computeIfAbsent(key, view::cell);
        Map<String, PixelBuffer> layers = new HashMap<>();
        CellPainter painter = new CellPainter(palette, groundStyle);
        for (CellKey key : tile.cells()) {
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
                Maps.transformValues(layers, buffer -> Png.encode(Tile.PIXELS, buffer.pixels(), SiteFolder.STAMP)));
    }

    /** The next level is built from these cells, which are cached now and will not be by then. */
    private void buildAhead(Tile tile) {
        if (tile.level() < Tile.topLevel(tile.segment())) {
            tile.cells().stream().map(CellKey::parent).distinct().forEach(view::cell);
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
