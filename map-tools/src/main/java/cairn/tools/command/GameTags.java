package cairn.tools.command;

import cairn.mapfile.ImportOptions;
import cairn.mapfile.client.ClientDatabase;
import cairn.mapfile.client.ClientFolders;
import cairn.mapfile.resource.ResourceServer;
import cairn.mapfile.resource.ResourceSource;
import cairn.mapfile.resource.Resources;
import cairn.mapfile.source.MapSource;
import cairn.tools.home.Home;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The game's own resources say which ground is temporary cover, if a client on this computer has them. */
public final class GameTags {
    private GameTags() {}

    /** Has an update keep the ground under such cover. */
    public static ImportOptions addTo(ImportOptions options) {
        return addTo(options, List.of());
    }

    /** Also looks in Cairn's own downloads, and in those of the sources that are a client's store. */
    public static ImportOptions addTo(ImportOptions options, List<MapSource> sources, Home home) {
        List<Path> stores = sources.stream()
                .flatMap(source ->
                        source instanceof ClientDatabase client ? Stream.of(client.location()) : Stream.empty())
                .toList();
        List<ResourceSource> more = new ArrayList<>(ResourceServer.downloadsIn(home.resources()));
        more.addAll(ClientFolders.of(stores).resources());
        return addTo(options, more);
    }

    private static ImportOptions addTo(ImportOptions options, List<ResourceSource> more) {
        if (!options.update()) {
            return options;
        }
        List<ResourceSource> caches = Stream.concat(more.stream(), ClientFolders.ofThisComputer().resources().stream())
                .toList();
        return caches.isEmpty() ? options : options.withTemporaryCover(Resources.from(caches, Runnable::run)::isNorepl);
    }
}
