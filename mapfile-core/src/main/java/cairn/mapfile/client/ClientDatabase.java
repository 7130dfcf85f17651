package cairn.mapfile.client;

import cairn.mapfile.source.MapSource;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * One map in another client's store. It holds nothing open, and may be read while that client runs. Records that
 * contradict each other are reconciled, and those that cannot be read are reported to the sink.
 */
public final class ClientDatabase implements MapSource {
    private static final String UNNAMED = "default";

    private final Path location;
    private final String database;
    private final Optional<String> unusualIdentity;
    private final Catalogue catalogue;
    private final Supplier<ClientStore> opener;

    ClientDatabase(
            Path location,
            String database,
            Optional<String> unusualIdentity,
            Catalogue catalogue,
            Supplier<ClientStore> opener) {
        this.location = location;
        this.database = database;
        this.unusualIdentity = unusualIdentity;
        this.catalogue = catalogue;
        this.opener = opener;
    }

    /** Those that hold any ground, the largest first. */
    static List<ClientDatabase> inOrder(Stream<ClientDatabase> databases) {
        return databases
                .filter(database -> database.gridCount() > 0)
                .sorted(Comparator.comparingInt(ClientDatabase::gridCount)
                        .reversed()
                        .thenComparing(ClientDatabase::databaseName))
                .toList();
    }

    /** The cache directory or SQLite file that holds it. */
    public Path location() {
        return location;
    }

    /**
     * What picks it out in its store: the world's genus, then {@code /LABEL} for one character's own map, then
     * {@code @IDENTITY} if the client was set to keep its maps under an identity other than the usual one.
     */
    public String databaseName() {
        return plainName() + unusualIdentity.map(identity -> "@" + identity).orElse("");
    }

    String plainName() {
        return database.isEmpty() ? UNNAMED : database;
    }

    /** How many grid records it had when it was found, readable or not. */
    public int gridCount() {
        return catalogue.grids().size();
    }

    @Override
    public String name() {
        return location + " (" + databaseName() + ")";
    }

    @Override
    public Optional<String> genus() {
        return Optional.of(database.split("/", 2)[0]).filter(genus -> !genus.isEmpty());
    }

    @Override
    public void read(Sink sink) {
        try (ClientStore store = opener.get()) {
            new DatabaseReader(store, database, catalogue, sink).read();
        }
    }
}
