package cairn.tools.command;

import cairn.mapfile.ImportOptions;
import cairn.mapfile.client.ClientFolders;
import cairn.mapfile.resource.ResourceSource;
import cairn.mapfile.resource.Resources;
import java.util.List;

/** The game's own resources say which ground is temporary cover, if a client on this computer has them. */
public final class GameTags {
    private GameTags() {}

    /** Has an update keep the ground under such cover. */
    public static ImportOptions addTo(ImportOptions options) {
        List<ResourceSource> caches =
                options.update() ? ClientFolders.ofThisComputer().resources() : List.of();
        return caches.isEmpty() ? options : options.withTemporaryCover(Resources.from(caches, Runnable::run)::isNorepl);
    }
}
