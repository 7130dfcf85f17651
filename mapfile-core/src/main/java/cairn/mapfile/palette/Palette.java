package cairn.mapfile.palette;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The look of every tileset and overlay, by resource name. Every name has an answer: the game adds tilesets often, so
 * one that Cairn does not know gets a kind guessed from its name and a colour that never changes.
 *
 * <p>Any thread may call. The built-in palette never blocks; a refined one asks its artwork once for each name.
 */
public final class Palette {
    private final @Nullable Artwork artwork;
    private final Map<String, Ground> grounds = new ConcurrentHashMap<>();
    private final Map<String, OverlayStyle> overlays = new ConcurrentHashMap<>();

    private Palette(@Nullable Artwork artwork) {
        this.artwork = artwork;
    }

    /** Cairn's own colours, which need no game files. Keep the result: it remembers its answers. */
    public static Palette builtIn() {
        return new Palette(null);
    }

    /** The game's images, cliff thresholds and overlay colours where {@code artwork} has them, else Cairn's own. */
    public static Palette refinedBy(Artwork artwork) {
        return new Palette(artwork);
    }

    /** The names of the tilesets that Cairn has colours of its own for. */
    public static List<String> knownTilesets() {
        return OwnColors.knownTilesets();
    }

    public boolean isBuiltIn() {
        return artwork == null;
    }

    public Ground ground(String tileset) {
        return grounds.computeIfAbsent(tileset, this::findGround);
    }

    public OverlayStyle overlay(String name) {
        return overlays.computeIfAbsent(name, this::findOverlay);
    }

    private Ground findGround(String tileset) {
        Ground own = OwnColors.ground(tileset);
        return Optional.ofNullable(artwork)
                .flatMap(game -> game.tileset(tileset))
                .map(art -> refine(own, art))
                .orElse(own);
    }

    private OverlayStyle findOverlay(String name) {
        OverlayStyle own = OwnColors.overlay(name);
        return Optional.ofNullable(artwork)
                .flatMap(game -> game.overlay(name))
                .map(art -> refine(own, art))
                .orElse(own);
    }

    private static Ground refine(Ground own, Artwork.TilesetArt art) {
        Color color = art.image().map(image -> Color.ofRgb(image.averageRgb())).orElse(own.color());
        float cliffHeight = art.cliffHeight().isPresent() ? art.cliffHeight().getAsInt() : Ground.NO_CLIFFS;
        return new Ground(own.tileset(), own.displayName(), own.kind(), color, cliffHeight, art.image());
    }

    private static OverlayStyle refine(OverlayStyle own, Artwork.OverlayArt art) {
        OverlayTag tag = Arrays.stream(OverlayTag.values())
                .filter(candidate -> art.tags().contains(candidate.gameTag()))
                .findFirst()
                .orElse(own.tag());
        return new OverlayStyle(tag, Color.ofRgb(art.rgb().orElse(own.color().rgb())));
    }
}
