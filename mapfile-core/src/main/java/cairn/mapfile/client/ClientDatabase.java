package cairn.mapfile.client;

import cairn.mapfile.internal.client.StoredDatabase;
import cairn.mapfile.source.MapSource;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * One map in another client's store. It holds nothing open, and may be read while that client runs. Records that
 * contradict each other are reconciled, and those that cannot be read are reported to the sink.
 */
public final class ClientDatabase implements MapSource {
    private static final String UNNAMED = "default";
    private static final int USUAL_GRID_BYTES = 2 << 10;

    private final StoredDatabase stored;

    private ClientDatabase(StoredDatabase stored) {
        this.stored = stored;
    }

    /** Those that hold any ground, the largest first. */
    static List<ClientDatabase> inOrder(List<StoredDatabase> databases) {
        return databases.stream()
                .map(ClientDatabase::new)
                .filter(database -> database.gridCount() > 0)
                .sorted(Comparator.comparingInt(ClientDatabase::gridCount)
                        .reversed()
                        .thenComparing(ClientDatabase::databaseName))
                .toList();
    }

    /** The cache directory or SQLite file that holds it. */
    public Path location() {
        return stored.location();
    }

    /**
     * What picks it out in its store: the world's genus, then {@code /LABEL} for one character's own map, then
     * {@code @IDENTITY} if the client was set to keep its maps under an identity other than the usual one.
     */
    public String databaseName() {
        return plainName()
                + stored.unusualIdentity().map(identity -> "@" + identity).orElse("");
    }

    StoredDatabase stored() {
        return stored;
    }

    String plainName() {
        return stored.name().isEmpty() ? UNNAMED : stored.name();
    }

    /** How many grid records it had when it was found, readable or not. */
    public int gridCount() {
        return stored.gridCount();
    }

    @Override
    public String name() {
        return location() + " (" + databaseName() + ")";
    }

    @Override
    public long size() {
        return (long) gridCount() * USUAL_GRID_BYTES;
    }

    @Override
    public Optional<String> genus() {
        return Optional.of(stored.name().split("/", 2)[0]).filter(genus -> !genus.isEmpty());
    }

    @Override
    public void read(Sink sink) {
        stored.read(sink);
    }
}
