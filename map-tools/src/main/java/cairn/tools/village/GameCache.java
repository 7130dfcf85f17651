package cairn.tools.village;

import cairn.mapfile.client.ClientFolders;
import cairn.mapfile.palette.Artwork;
import cairn.mapfile.resource.Resources;
import cairn.tools.cli.Failure;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Finds the game's own tile images, for the pictures that a mapper server gets. */
final class GameCache {
    private GameCache() {}

    static Optional<Artwork> usual() {
        return artworkIn(ClientFolders.ofThisComputer());
    }

    static Artwork at(Path folder) {
        return artworkIn(ClientFolders.of(List.of(folder)))
                .orElseThrow(() -> new Failure(folder + " is not a game client's cache"));
    }

    private static Optional<Artwork> artworkIn(ClientFolders folders) {
        return Optional.of(folders.resources())
                .filter(caches -> !caches.isEmpty())
                .map(caches -> Resources.from(caches, Runnable::run).artwork());
    }
}
