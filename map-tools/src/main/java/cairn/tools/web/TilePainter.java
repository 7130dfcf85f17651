package cairn.tools.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElseGet;

import cairn.mapfile.internal.paint.GroundPainter;
import cairn.mapfile.internal.paint.OverlayPainter;
import cairn.mapfile.internal.paint.PaddedSquare;
import cairn.mapfile.palette.OverlayTag;
import cairn.mapfile.palette.Palette;
import cairn.mapfile.picture.PictureStyle;
import cairn.mapfile.share.SharedView;
import cairn.tools.picture.Png;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;

/** Paints tiles. Any thread may call. */
final class TilePainter {
    /** Raise this when the same ground comes to be painted differently, and sites are painted again. */
    private static final int EDITION = 1;

    private record Painters(GroundPainter ground, OverlayPainter overlay) {}

    /** Those not in use. Their working arrays take megabytes, so they are used again. */
    private final Queue<Painters> idle = new ConcurrentLinkedQueue<>();

    private final SharedView view;
    private final Palette palette;
    private final PictureStyle style;
    private final long styleHash;

    TilePainter(SharedView view, Palette palette, PictureStyle style) {
        this.view = view;
        this.palette = palette;
        this.style = style;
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
        PaddedSquare square = new PaddedSquare(tile.corner(), Tile.CELLS, view::cell);
        Painters painters = requireNonNullElseGet(idle.poll(), this::newPainters);
        Map<String, byte[]> layers = new HashMap<>();
        layers.put(Tile.GROUND, Png.encode(painters.ground.paint(square), SiteFolder.STAMP));
        for (OverlayTag tag : style.overlays()) {
            painters.overlay
                    .paint(square, tag)
                    .ifPresent(picture -> layers.put(tag.gameTag(), Png.encode(picture, SiteFolder.STAMP)));
        }
        idle.add(painters);
        buildAhead(tile);
        return layers;
    }

    private Painters newPainters() {
        return new Painters(
                new GroundPainter(palette, style.hillShading(), style.outlines()), new OverlayPainter(palette));
    }

    /** The next level is built from these cells, which are cached now and will not be by then. */
    private void buildAhead(Tile tile) {
        if (tile.level() < Tile.topLevel(tile.segment())) {
            tile.cellsAbove().forEach(view::cell);
        }
    }
}
