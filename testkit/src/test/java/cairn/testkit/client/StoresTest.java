package cairn.testkit.client;

import static cairn.testkit.client.ClientRecords.MAP_IDENTITY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cairn.mapfile.Progress;
import cairn.mapfile.client.ClientDatabase;
import cairn.mapfile.client.ClientFolders;
import cairn.mapfile.client.Sources;
import cairn.mapfile.source.MapSource;
import cairn.testkit.client.ClientRecords.Cell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Finding, choosing and opening the stores of other clients. */
class StoresTest {
    @TempDir
    Path folder;

    private static ClientRecords world(String prefix, long grid) {
        return new ClientRecords(prefix).explored(7, new Cell(grid, 0, 0)).index(List.of(7L));
    }

    private static Connection sqlite(Path file, String journalMode) throws SQLException {
        Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file.toUri());
        try (Statement statement = connection.createStatement()) {
            statement.execute("PRAGMA journal_mode = " + journalMode);
        }
        return connection;
    }

    @ParameterizedTest
    @CsvSource({"map-w, WAL", "entries, WAL", "database, DELETE", "resource, DELETE"})
    void readsEachForksFileAndLeavesNoTrace(String table, String journalMode) throws Exception {
        Path file = folder.resolve("my mäp #1?%20.sqlite");
        try (Connection fork = sqlite(file, journalMode)) {
            world("map/w/", 1).put("seg-9", new byte[0]).writeTable(fork, table);
        }
        var before = Contents.fingerprint(folder);

        List<MapSource> sources = Sources.at(file);
        Contents contents = Contents.of(sources);

        assertThat(sources.get(0).genus()).hasValue("w");
        assertThat(contents.places).containsExactly("1 at 7:0,0");
        assertThat(contents.losses).isEmpty();
        assertThat(Contents.fingerprint(folder)).isEqualTo(before);
    }

    @Test
    void readsWhatARunningClientHasOnlyInItsLog() throws Exception {
        Path file = folder.resolve("map.sqlite");
        try (Connection running = sqlite(file, "WAL")) {
            world("map/w/", 1).writeTable(running, "map-w");

            assertThat(Contents.of(Sources.at(file)).places).containsExactly("1 at 7:0,0");

            world("map/w/", 2).writeTable(running, "map-w");
            assertThat(Contents.of(Sources.at(file)).places).containsExactly("2 at 7:0,0");
        }
    }

    @ParameterizedTest
    @CsvSource({"-wal", "-wal -shm"})
    void readsALogThatWasCopiedOrLeftByACrash(String companions) throws Exception {
        Path copy = Files.createDirectory(folder.resolve("copy"));
        try (Connection running = sqlite(folder.resolve("map.sqlite"), "WAL")) {
            world("map/w/", 1).writeTable(running, "map-w");
            for (String suffix : (" " + companions).split(" ", -1)) {
                Files.copy(folder.resolve("map.sqlite" + suffix), copy.resolve("map.sqlite" + suffix));
            }
        }
        var before = Contents.fingerprint(copy);

        assertThat(Contents.of(Sources.at(copy)).places).containsExactly("1 at 7:0,0");
        assertThat(Contents.fingerprint(copy)).isEqualTo(before);
    }

    @Test
    void aNamePicksOneOfSeveralMaps() throws IOException {
        world("map/w/", 1).writeCache(folder, MAP_IDENTITY);
        world("map/w/Björn/2/", 2).writeCache(folder, MAP_IDENTITY);
        world("map/w/", 3).writeCache(folder, "urn:other");
        world("map/", 4).writeCache(folder, "urn:other");

        assertThat(Sources.databasesIn(folder, Progress.NONE))
                .map(ClientDatabase::databaseName)
                .containsExactly("default@urn:other", "w", "w/Björn/2", "w@urn:other");
        assertThat(List.of("W", "w/BJÖRN/2 ", "w@urn:other", "default"))
                .flatMap(name -> Contents.of(Sources.at(folder, name)).grids.keySet())
                .containsExactly(1L, 2L, 3L, 4L);
        assertThat(Sources.at(folder, "w/Björn/2").get(0).genus()).hasValue("w");
        assertThat(Sources.at(folder, "default").get(0).genus()).isEmpty();
        assertThatThrownBy(() -> Sources.at(folder)).hasMessageContainingAll("several maps", "--name", "w/Björn/2");
        assertThatThrownBy(() -> Sources.at(folder, "x")).hasMessageContaining("no map named x");
    }

    @Test
    void theSearchThroughACacheCanBeCancelled() throws IOException {
        world("map/w/", 1).writeCache(folder, MAP_IDENTITY);
        Progress impatient = fraction -> {
            throw new CancellationException("at " + fraction);
        };

        assertThatThrownBy(() -> Sources.at(folder, Optional.empty(), impatient))
                .hasMessage("at 1.0");
    }

    @Test
    void aFolderStandsForItsExports() throws IOException {
        for (String name : List.of("b", "a.hmap")) {
            Files.writeString(folder.resolve(name), "Haven Mapfile 1");
        }
        Files.createFile(folder.resolve("empty.hmap"));

        assertThat(Sources.filesAt(folder)).containsExactly(folder.resolve("a.hmap"), folder.resolve("b"));
    }

    @Test
    void saysWhatAWrongPathIsNot() throws Exception {
        assertThatThrownBy(() -> Sources.at(folder)).hasMessageContaining("holds no .hmap files");

        Path other = folder.resolve("other.db");
        try (Connection connection = sqlite(other, "DELETE")) {
            world("map/w/", 1).writeTable(connection, "recipes");
        }
        assertThatThrownBy(() -> Sources.at(other)).hasMessageContaining("not the store of Brodgar");

        Files.write(other, Arrays.copyOf(Files.readAllBytes(other), 60));
        assertThatThrownBy(() -> Sources.at(other)).hasMessageContaining("cannot read the SQLite file");
    }

    @ParameterizedTest
    @CsvSource({
        "52617221, unpack it first",
        "89504e47, a picture",
        "'', empty",
        "3c68746d6c3e, a web page",
        "0102, other"
    })
    void callsAWrongFileByItsName(String head, String description) throws IOException {
        Path file = Files.write(folder.resolve("wrong.hmap"), HexFormat.of().parseHex(head));

        assertThatThrownBy(() -> Sources.at(file)).hasMessageContainingAll("is not a .hmap export", description);
    }

    @Test
    void findsAClientsStoresAndTheirResources() throws Exception {
        Path cache = new ClientRecords("res/")
                .put("a", new byte[] {1})
                .writeCache(folder.resolve("data"), "urn:haven-cache:default");
        Path saves = Files.createDirectories(folder.resolve("client/savedata"));
        try (Connection map = sqlite(saves.resolve("map.sqlite"), "WAL");
                Connection resources = sqlite(saves.resolve("rescache.sqlite"), "WAL")) {
            world("map/w/", 1).writeTable(map, "map-w");
            new ClientRecords("res/").put("a", new byte[] {2}).writeTable(resources, "entries");
        }
        ClientFolders clients = ClientFolders.of(List.of(folder, cache));

        List<byte[]> found = new ArrayList<>();
        for (var source : clients.resources()) {
            source.fetch("a").ifPresent(found::add);
        }

        assertThat(clients.stores()).containsExactly(cache, saves.resolve("map.sqlite"));
        assertThat(found).containsExactly(new byte[] {1}, new byte[] {2});
        assertThatThrownBy(() -> Sources.at(cache)).hasMessageContaining("holds no map");
    }
}
