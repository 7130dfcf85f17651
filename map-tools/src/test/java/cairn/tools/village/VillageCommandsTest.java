package cairn.tools.village;

import static cairn.testkit.client.ClientRecords.MAP_IDENTITY;
import static cairn.tools.village.TestWorld.area;
import static cairn.tools.village.TestWorld.id;
import static cairn.tools.village.TestWorld.update;
import static cairn.tools.village.TestWorld.walk;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.MapFile;
import cairn.mapfile.resource.Resources;
import cairn.testkit.client.ClientRecords;
import cairn.testkit.client.ClientRecords.Cell;
import cairn.testkit.map.MapDigest;
import cairn.tools.Cli;
import cairn.tools.home.Home;
import cairn.tools.home.MapLocation;
import cairn.tools.postgres.PostgresAddress;
import cairn.tools.postgres.PostgresServer;
import cairn.tools.postgres.SlowLink;
import cairn.tools.upload.MockMapper;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(300)
final class VillageCommandsTest {
    private final PostgresServer server = PostgresServer.shared();
    private final PostgresAddress keeper = server.newDatabase();
    private final Path folder;
    private final Cli ann;
    private final Cli bob;

    VillageCommandsTest(@TempDir Path folder) {
        this.folder = folder;
        ann = Cli.in(folder.resolve("ann"));
        bob = Cli.in(folder.resolve("bob"));
    }

    private static void change(Cli member, Consumer<MapFile> change) {
        try (MapFile map = MapFile.openOrCreate(member.defaultMap())) {
            change.accept(map);
        }
    }

    private static List<String> digest(Cli member) {
        try (MapFile map = MapFile.open(member.defaultMap())) {
            return MapDigest.of(map.snapshot());
        }
    }

    private static int grids(Cli member) {
        return member.run("map", "info", "--json").json().get("grids").getAsInt();
    }

    /** The test's time limit ends a wait that is in vain. */
    private static void await(BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            assertThat(Thread.interrupted()).as("out of time").isFalse();
            Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(50));
        }
    }

    @Test
    void theKeepersCommandsWorkOnTheVillagesMap() {
        ann.run("map", "info", "--map", keeper).failed(1, "there is no map at " + keeper);
        ann.run("map", "import", Cli.FIXTURES.resolve("snapshot.hmap")).succeeded();
        ann.run("map", "markers", "share", "--all").succeeded();
        ann.run("map", "sync", keeper).succeeded();
        bob.run("map", "sync", server.newRole("bob", "IN ROLE members", keeper)).succeeded();
        assertThat(digest(bob)).isEqualTo(digest(ann));
        int before = grids(ann);

        change(bob, map -> update(map, area("nonsense", 0, 0, 3, 3, 0)));
        assertThat(bob.run("map", "sync").succeeded().out()).contains("sent 9 grids");
        assertThat(ann.run("map", "sync").succeeded().out()).contains("received 9 grids");
        assertThat(ann.run("map", "history", "--map", keeper).succeeded().out()).contains("bob", "keeper");
        assertThat(ann.run("map", "sources", "--map", keeper).succeeded().out()).contains("bob", "keeper");
        ann.run("map", "forget", "--source", "bob", "--map", keeper).succeeded();
        ann.run("map", "undo", "--map", keeper).succeeded();
        ann.run("map", "redo", "--map", keeper).succeeded();
        ann.run("map", "compact", "--map", keeper).succeeded();
        ann.run("map", "check", "--map", keeper).succeeded();
        ann.run("map", "web", folder.resolve("site"), "--map", keeper).succeeded();
        ann.run("map", "export", folder.resolve("all.hmap"), "--map", keeper).succeeded();
        assertThat(ann.run("map", "repair", folder.resolve("saved.cairn"), "--map", keeper)
                        .succeeded()
                        .out())
                .contains("No ground or marker was lost");
        ann.run("map", "backup", folder.resolve("copy.cairn"), "--map", keeper).succeeded();

        assertThat(bob.run("map", "sync").succeeded().out()).contains("Nothing new");
        assertThat(ann.run("map", "sync").succeeded().out()).contains("9 grids taken back");
        assertThat(grids(ann)).isEqualTo(before);
    }

    @Test
    void aGuestOnlyReceives() {
        change(ann, map -> walk(map, 0, 0));
        ann.run("map", "sync", keeper).succeeded();
        change(bob, map -> walk(map, 1, 0));
        PostgresAddress guest = server.newRole("gwen", "IN ROLE guests", keeper);

        assertThat(bob.run("map", "sync", guest).succeeded().out()).contains("received 3 grids", "may only read");
        bob.run("map", "undo", "--map", guest).failed(1, "may only read");
        bob.run("map", "web", folder.resolve("site"), "--map", guest).succeeded();

        PostgresServer.execute(keeper, "GRANT members TO gwen");
        assertThat(bob.run("map", "sync").succeeded().out()).contains("sent 3 grids");
    }

    @Test
    void aSyncTakesFewRoundTripsAndWithNothingNewAtMostFive() throws IOException {
        change(ann, map -> update(map, area("large", 0, 0, 50, 40, 0)));
        try (SlowLink link = new SlowLink(server.port(), Duration.ZERO)) {
            ann.run("map", "sync", link.to(keeper)).succeeded();
            assertThat(link.roundTrips()).as("sending 2000 grids").isLessThan(50);
            bob.run("map", "sync", link.to(server.newRole("bo", "IN ROLE members", keeper)))
                    .succeeded();
            assertThat(link.roundTrips()).as("receiving them").isLessThan(50);

            for (Cli member : List.of(ann, bob)) {
                assertThat(member.run("map", "sync").succeeded().out()).contains("Nothing new");
                // Connecting takes two: one asks for TLS, and one logs in.
                assertThat(link.roundTrips() - 2).isLessThanOrEqualTo(5);
            }
        }
    }

    @Test
    void aConnectionDroppedAtAnyPointLosesNothing() throws IOException {
        change(bob, map -> walk(map, 0, 0));
        bob.run("map", "sync", keeper).succeeded();
        try (SlowLink link = new SlowLink(server.port(), Duration.ZERO)) {
            PostgresAddress address = link.to(server.newRole("anna", "IN ROLE members", keeper));
            int turn = 0;
            Cli.Result result;
            do {
                int x = ++turn;
                change(ann, map -> walk(map, x, 0));
                link.dropAtTurn(turn);
                result = ann.run("map", "sync", address);
                assertThat(result.err()).matches("(?s)|cairn: .*(cannot reach|TLS).*");
            } while (result.status() != 0);
            assertThat(turn).isGreaterThan(15);
            bob.run("map", "sync").succeeded();
            assertThat(grids(bob)).isEqualTo(3 * (turn + 3));
        }
        assertThat(digest(bob)).isEqualTo(digest(ann));
        bob.run("map", "check", "--map", keeper).succeeded();
    }

    @Test
    void followSyncsAndUploadsAndTheHandBackHoldsWhatTheClientLacks() throws Exception {
        Path cache = folder.resolve("cache");
        Cell[] square = IntStream.range(0, 9)
                .mapToObj(i -> new Cell(id(i % 3, i / 3).value(), i % 3, i / 3))
                .toArray(Cell[]::new);
        new ClientRecords("map/w/").explored(7, square).index(List.of(7L)).writeCache(cache, MAP_IDENTITY);
        change(bob, map -> update(map, area("east", 2, 0, 8, 3, -1000)));
        bob.run("map", "sync", keeper).succeeded();
        PostgresAddress address = server.newRole("annie", "IN ROLE members", keeper);

        try (MockMapper mapper = new MockMapper()) {
            Thread following =
                    new Thread(() -> ann.run("map", "follow", cache, "--sync", address, "--upload", mapper.address()));
            following.start();
            await(() -> mapper.gridCount() == 30);
            new ClientRecords("map/w/")
                    .explored(7, new Cell(id(0, 3).value(), 0, 3))
                    .writeCache(cache, MAP_IDENTITY);
            await(() -> bob.run("map", "sync").status() == 0 && grids(bob) == 31);
            following.interrupt();
            following.join();
        }

        ann.run("map", "sync", address, "--hand-back", folder.resolve("back.hmap"))
                .succeeded();
        assertThat(Cli.read(folder.resolve("back.hmap")).gridCount())
                .as("21, and those that attach them")
                .isBetween(22L, 27L);
        ann.run("map", "follow", cache, "--remove").succeeded();
        ann.run("map", "follow").failed(2, "name a SOURCE");
    }

    @Test
    void aNewMapAtTheSamePathSendsNothingUntilItIsToldTo() throws IOException {
        change(ann, map -> walk(map, 0, 0));
        try (MockMapper mapper = new MockMapper()) {
            ann.run("map", "sync", keeper).succeeded();
            ann.run("map", "upload", mapper.address()).succeeded();
            Files.delete(ann.defaultMap());
            change(ann, map -> walk(map, 10, 0));

            assertThat(resumeJobs()).hasSize(2).allMatch(warning -> warning.contains("an earlier map at this path"));
            assertThat(mapper.gridCount()).isEqualTo(9);
            assertThat(bob.run("map", "sync", keeper).succeeded().out()).contains("received 9 grids");

            ann.run("map", "sync").succeeded();
            assertThat(resumeJobs()).singleElement().asString().contains("cairn map upload");
        }
    }

    /** Starts Ann's jobs as play does, and gives their warnings. */
    private List<String> resumeJobs() {
        PlayJobs jobs = new PlayJobs();
        try (MapFile map = MapFile.open(ann.defaultMap());
                jobs) {
            jobs.start(
                    map,
                    new MapLocation.InFile(ann.defaultMap()),
                    true,
                    new Home(folder.resolve("ann/home")),
                    Resources.none().artwork());
        }
        return Stream.generate(jobs::nextWarning)
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow)
                .toList();
    }

    @Test
    void noMessageAndNoMapHoldsAPasswordOrAToken() throws IOException {
        change(ann, map -> walk(map, 0, 0));
        try (MockMapper mapper = new MockMapper()) {
            String withPassword = keeper.toString().replace("@", ":hunter2@");
            List<Cli.Result> results = List.of(
                    ann.run("map", "upload", mapper.address()).succeeded(),
                    ann.run("map", "upload", "--json").succeeded(),
                    ann.run("map", "upload", mapper.address() + "0"),
                    ann.run("map", "upload", mapper.address() + " x"),
                    ann.run("map", "upload", mapper.address(), mapper.address()),
                    ann.run("map", "sync", mapper.address()),
                    ann.run("map", "import", mapper.address()),
                    ann.run("map", "sync", withPassword),
                    ann.run("map", "import", withPassword),
                    ann.run("map", "info", "--map", withPassword));
            assertThat(results.toString())
                    .contains("does not know the token")
                    .doesNotContain(MockMapper.TOKEN, "hunter2");
        }
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (Files.readString(file, ISO_8859_1).contains(MockMapper.TOKEN)) {
                    assertThat(file).hasFileName("upload");
                    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                            .isEqualTo("rw-------");
                }
            }
        }
    }
}
