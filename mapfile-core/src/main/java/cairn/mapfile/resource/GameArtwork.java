package cairn.mapfile.resource;

import cairn.mapfile.palette.Artwork;
import cairn.mapfile.palette.TileImage;
import java.util.Optional;

/** Gives the palette what the game's own resources say about tilesets and overlays. */
record GameArtwork(Resources resources) implements Artwork {
    @Override
    public Optional<TilesetArt> tileset(String name) {
        return resources
                .loadAnyVersion(name)
                .map(file -> new TilesetArt(
                        file.image().map(image -> new TileImage(image.width(), image.height(), image.argb())),
                        file.ridgeThreshold()));
    }

    @Override
    public Optional<OverlayArt> overlay(String name) {
        return resources.loadAnyVersion(name).map(file -> new OverlayArt(file.tags(), file.overlayColor()));
    }
}
