package cairn.tools.follow;

import static cairn.testkit.client.ClientRecords.MAP_IDENTITY;
import static cairn.testkit.map.MapAssert.assertThatMap;
import static cairn.tools.village.TestWorld.FLAG;
import static cairn.tools.village.TestWorld.ground;
import static cairn.tools.village.TestWorld.id;
import static cairn.tools.village.TestWorld.markerNames;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cairn.mapfile.MapFile;
import cairn.mapfile.Progress;
import cairn.mapfile.source.SourceMarker;
import cairn.testkit.client.ClientRecords;
import cairn.testkit.client.ClientRecords.Cell;
import cairn.tools.Cli;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class FollowerTest {
    @TempDir
    Path folder;

    private final MapFile map = MapFile.inMemory();
    private final List<String> warnings = new ArrayList<>();

    private static ClientRecords records() {
        return new ClientRecords("map/world/");
    }

    /** A row of grids of a client's segment, whose origin is at {@code shift}. */
    private static ClientRecords row(long segment, int from, int to, int shift) {
        return records()
                .explored(
                        segment,
                        IntStream.range(from, to)
                                .mapToObj(x -> new Cell(id(x, 0).value(), x - shift, 0))
                                .toArray(Cell[]::new));
    }

    private static ClientRecords flag(String name) {
        return records().index(List.of(7L), new SourceMarker(7, 150, 50, name, FLAG));
    }

    private static void write(Path store, ClientRecords records) throws IOException, SQLException {
        if (store.endsWith("cache")) {
            records.writeCache(store, MAP_IDENTITY);
            return;
        }
        try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + store)) {
            records.writeTable(database, "entries");
        }
    }

    private Follower follow(Path path) {
        return new Follower(new FollowedSource(path, Optional.empty()), warnings::add, Duration.ofMillis(40));
    }

    @CanIgnoreReturnValue
    private String next(Follower follower) throws InterruptedException {
        // A write can be noticed in two halves.
        return follower.importNext(map, Progress.NONE).orElse("")
                + follower.importNext(map, Progress.NONE).orElse("");
    }

    @Test
    void forgottenGroundAndItsMarkersStayAwayUntilTheClientSeesItAgain() throws Exception {
        Path store = folder.resolve("map.sqlite");
        write(store, row(7, 0, 6, 0));
        write(store, flag("Home"));
        try (Follower follower = follow(store)) {
            next(follower);
        }
        map.edit(editor -> editor.forgetArea(map.snapshot().markers().get(0).tile(), 10));

        try (Follower follower = follow(store)) {
            assertThat(next(follower)).as("a new start").isEmpty();
            write(store, records().grid(id(2, 0).value(), 2, ground(2, 0, 2)));
            assertThat(next(follower)).as("a change beside it").contains("took 1 grid and 0 markers");
            assertThat(map.snapshot().locate(id(1, 0))).isEmpty();
            assertThat(markerNames(map)).isEmpty();

            write(store, records().grid(id(1, 0).value(), 2, ground(1, 0, 2)));
            next(follower);
            assertThat(map.snapshot().segments()).singleElement().matches(segment -> segment.gridCount() == 6);
        }
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"cache", "map.sqlite"})
    void newGroundChangesJoinsAndRenamesArriveInOneLineOfHistory(String name) throws Exception {
        Path store = folder.resolve(name);
        write(store, row(7, 0, 4, 0).index(List.of(7L)));
        try (Follower follower = follow(store)) {
            assertThat(next(follower)).contains("took 4 grids");
            assertThat(next(follower)).isEmpty();

            write(store, row(7, 4, 5, 0));
            write(store, row(8, 5, 9, 5));
            write(store, records().grid(id(0, 0).value(), 2, ground(0, 0, 2)));
            write(store, flag("New marker"));
            next(follower);
            assertThat(map.snapshot().segmentCount()).isEqualTo(2);
            assertThat(map.snapshot().grid(id(0, 0)).value()).contains(ground(0, 0, 2));

            write(store, row(7, 5, 9, 0));
            next(follower);
            assertThat(map.snapshot().segments()).singleElement().matches(segment -> segment.gridCount() == 9);
            assertThat(map.snapshot().history(100)).hasSizeLessThan(3);

            write(store, flag("Home"));
            next(follower);
            assertThat(markerNames(map)).containsExactly("Home");
            assertThat(map.snapshot().history(100)).hasSize(1);
        }
        assertThatMap(map.snapshot()).isConsistent();
        assertThat(warnings).isEmpty();
    }

    @Test
    void aHalfWrittenGridArrivesOnceItIsWhole() throws Exception {
        Path cache = Files.createDirectory(folder.resolve("cache"));
        try (Follower follower = follow(cache)) {
            assertThat(next(follower)).isEmpty();
            write(cache, row(7, 0, 3, 0).index(List.of(7L)));
            next(follower);

            write(cache, row(7, 3, 4, 0).put("grid-" + Long.toHexString(id(3, 0).value()), new byte[0]));
            assertThat(next(follower)).isEmpty();
            write(cache, records().grid(id(3, 0).value(), 1, ground(3, 0, 0)));
            assertThat(next(follower)).contains("took 1 grid");
        }
        assertThat(map.snapshot().segmentCount()).isOne();
    }

    @Test
    void aBurstTooLargeForTheSystemsEventsArrivesWhole() throws Exception {
        Path cache = folder.resolve("cache");
        write(cache, row(7, 0, 3, 0).index(List.of(7L)));
        try (Follower follower = follow(cache)) {
            next(follower);
            write(cache, row(7, 3, 400, 0));
            next(follower);
        }
        assertThat(map.snapshot().gridCount()).isEqualTo(400);
    }

    @Test
    void aReplacedStoreIsReadAfresh() throws Exception {
        Path store = folder.resolve("map.sqlite");
        write(store, row(7, 0, 3, 0).index(List.of(7L)));
        try (Follower follower = follow(store)) {
            next(follower);
            write(folder.resolve("new"), row(9, 0, 5, 2).index(List.of(9L)));
            Files.move(folder.resolve("new"), store, StandardCopyOption.REPLACE_EXISTING);

            assertThatThrownBy(() -> next(follower)).hasMessageContaining("has been replaced");
            assertThat(next(follower)).contains("took 2 grids");
        }
    }

    @Test
    void anInboxTakesEachWholeFileOnce() throws Exception {
        byte[] export = Files.readAllBytes(Cli.FIXTURES.resolve("snapshot.hmap"));
        Path file = Files.write(folder.resolve("friend.hmap"), Arrays.copyOf(export, export.length / 2));
        Files.write(folder.resolve("other.hmap.part"), export);
        try (Follower follower = follow(folder)) {
            assertThat(next(follower)).isEmpty();
            assertThat(warnings).singleElement().asString().contains("friend.hmap");

            Files.write(file, export);
            assertThat(next(follower)).contains("took");
        }
        map.undo();
        try (Follower restarted = follow(folder)) {
            assertThat(next(restarted)).isEmpty();
        }
        assertThat(map.snapshot().gridCount()).isZero();
    }

    @Test
    void anInboxTellsFriendsApartByTheirFolders() throws Exception {
        for (String friend : List.of("anna", "bert")) {
            Cli.fixture(folder.resolve(friend), "snapshot.hmap");
        }
        try (Follower follower = follow(folder)) {
            next(follower);
        }
        assertThat(map.snapshot().provenance().sourceNames())
                .containsExactlyInAnyOrder("anna/snapshot.hmap", "bert/snapshot.hmap");
    }

    @Test
    void anInboxPassesOverHiddenFolders() throws Exception {
        Cli.fixture(folder.resolve(".stversions"), "snapshot.hmap");
        try (Follower follower = follow(folder)) {
            assertThat(next(follower)).isEmpty();
        }
    }
}
