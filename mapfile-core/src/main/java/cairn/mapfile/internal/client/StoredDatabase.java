package cairn.mapfile.internal.client;

import cairn.mapfile.source.MapSource;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * One map that was found in a client's store.
 *
 * @param name the world's genus, then a slash and a label if a character has a map of its own; may be empty
 * @param unusualIdentity the identity that it is kept under, unless that is the usual one
 */
public record StoredDatabase(
        Path location,
        String name,
        Optional<String> unusualIdentity,
        RecordCatalogue catalogue,
        Supplier<ClientStore> opener) {
    public int gridCount() {
        return catalogue.grids().size();
    }

    public void read(MapSource.Sink sink) {
        try (ClientStore store = opener.get()) {
            new DatabaseReader(store, name, catalogue, sink).read();
        }
    }
}
