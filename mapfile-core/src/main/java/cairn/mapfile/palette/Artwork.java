package cairn.mapfile.palette;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** The game's own description of tilesets and overlays, by resource name. Any thread may call; a call may block. */
public interface Artwork {
    Optional<TilesetArt> tileset(String name);

    Optional<OverlayArt> overlay(String name);

    /** A tileset's minimap image, and its cliff threshold if it is a ridge tileset. */
    record TilesetArt(Optional<TileImage> image, OptionalInt cliffHeight) {}

    /** An overlay's tags and base colour. */
    record OverlayArt(Set<String> tags, OptionalInt rgb) {}
}
