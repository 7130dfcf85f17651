package cairn.tools.publish;

import cairn.mapfile.client.ClientFolders;
import cairn.mapfile.palette.OverlayTag;
import cairn.mapfile.palette.Palette;
import cairn.mapfile.picture.PictureStyle;
import cairn.mapfile.resource.Resources;
import cairn.tools.cli.Failure;
import java.util.Set;
import picocli.CommandLine.Option;

/** How the ground is drawn, to mix into {@code render} and {@code web}. */
final class StyleOptions {
    @Option(
            names = "--shading",
            negatable = true,
            defaultValue = "true",
            fallbackValue = "true",
            description = "Light the hills from the north-west (default: on).")
    private boolean shading;

    @Option(
            names = "--outlines",
            negatable = true,
            defaultValue = "true",
            fallbackValue = "true",
            description = "Draw cliffs, and borders between kinds of ground (default: on).")
    private boolean outlines;

    @Option(
            names = "--game-art",
            description = "Use the tile images in the game's cache on this computer, in place of Cairn's colours.")
    private boolean gameArt;

    PictureStyle style(Set<OverlayTag> overlays) {
        return new PictureStyle(outlines, shading, overlays);
    }

    Palette palette() {
        if (!gameArt) {
            return Palette.builtIn();
        }
        var caches = ClientFolders.ofThisComputer().resources();
        if (caches.isEmpty()) {
            throw new Failure("--game-art needs the game's cache, and there is none in the usual places");
        }
        return Palette.refinedBy(Resources.from(caches, Runnable::run).artwork());
    }
}
