package cairn.tools.transfer;

import static cairn.testkit.map.MapAssert.assertThatMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cairn.mapfile.MapFile;
import cairn.mapfile.internal.file.ScratchMap;
import cairn.testkit.client.ClientRecords;
import cairn.tools.Cli;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportCommandTest {
    @TempDir
    Path folder;

    private Cli cli;

    @BeforeEach
    void setUp() {
        cli = Cli.in(folder);
    }

    private Path fixture(String name) {
        return Cli.fixture(folder.resolve("in böx"), name + ".hmap");
    }

    private Path cutShort(String name) throws IOException {
        byte[] whole = Files.readAllBytes(fixture(name));
        return Files.write(folder.resolve("cut.hmap"), Arrays.copyOf(whole, whole.length / 2));
    }

    private void assertMapIs(String digest) throws IOException {
        try (MapFile map = MapFile.openReadOnly(cli.defaultMap())) {
            assertThatMap(map.snapshot()).isConsistent().hasDigest(Cli.listing(digest));
        }
    }

    @Test
    void createsTheMapAndThenFindsNothingNew() throws IOException {
        Path small = fixture("small");

        JsonObject first = cli.run("map", "import", small, "--json").json();
        Cli.Result second = cli.run("map", "import", small).succeeded();

        assertThat(first.get("added").getAsInt()).isEqualTo(59);
        assertThat(first.get("markersAdded").getAsInt()).isEqualTo(30);
        assertThat(second.out()).contains("Nothing new");
        assertThat(second.err()).isEmpty();
        assertThat(cli.defaultMap().getParent().toFile().list()).containsExactly("main.cairn");
        assertMapIs("small");
    }

    @Test
    void aFolderIsOneImportThatOneUndoTakesBack() throws IOException {
        cli.run("map", "import", fixture("overlap-a")).succeeded();
        fixture("overlap-b");

        cli.run("map", "import", fixture("bridge").getParent(), "--update").succeeded();
        assertMapIs("overlap-a+overlap-b+bridge");

        assertThat(cli.run("map", "undo").succeeded().out()).contains("bridge.hmap");
        assertMapIs("overlap-a");
        assertThat(cli.run("map", "history").succeeded().out()).containsOnlyOnce("(undone)");
    }

    @Test
    void saysWhatWasLeftOutAndWhatAnUpdateWouldAdd() {
        cli.run("map", "import", fixture("overlap-a")).succeeded();
        Path snapshot = fixture("snapshot");

        Cli.Result text = cli.run("map", "import", snapshot, fixture("revisit")).succeeded();
        JsonObject json = cli.run("map", "import", snapshot, "--json").json();

        assertThat(text.out()).contains("and 6 more: its coordinate holds another grid", "refresh 9 grids");
        JsonObject source = json.getAsJsonArray("sources").get(0).getAsJsonObject();
        assertThat(source.getAsJsonArray("leftOut")).hasSize(16);
        assertThat(source.get("leftOutByReason")).hasToString("{\"occupied\":16}");
    }

    @Test
    void warnsOfAFileThatMayBeOfAnotherWorld() {
        cli.run("map", "import", fixture("overlap-a")).succeeded();

        assertThat(cli.run("map", "import", fixture("twins")).succeeded().err()).contains("shares no grid");
    }

    @Test
    void aDryRunChangesNothing() throws IOException {
        Path other = fixture("overlap-b");
        assertThat(cli.run("map", "import", other, "--dry-run").succeeded().out())
                .contains("60 grids added");
        assertThat(folder.resolve("home")).doesNotExist();

        cli.run("map", "import", fixture("overlap-a")).succeeded();
        byte[] before = Files.readAllBytes(cli.defaultMap());
        assertThat(cli.run("map", "import", other, "--dry-run").succeeded().out())
                .contains("50 grids added");
        assertThat(cli.defaultMap()).hasBinaryContent(before);
    }

    @Test
    void aFileCutShortLeavesNoMapUnlessSalvaged() throws IOException {
        Path cut = cutShort("small");

        cli.run("map", "import", fixture("twins"), cut).failed(1, "cut short", "--salvage");
        assertThat(cli.defaultMap().getParent()).isEmptyDirectory();

        JsonObject salvaged =
                cli.run("map", "import", cut, "--salvage", "--json").json();
        assertThat(salvaged.get("added").getAsInt()).isBetween(1, 58);
    }

    @Test
    void aFailedImportLeavesTheMapAsItWas() throws IOException {
        cli.run("map", "import", fixture("overlap-a")).succeeded();

        cli.run("map", "import", fixture("overlap-b"), cutShort("small")).failed(1, "cut.hmap");

        assertMapIs("overlap-a");
    }

    @Test
    void twoFirstImportsAtOnceBothLand() throws IOException {
        List<CompletableFuture<Cli.Result>> imports = Stream.of(fixture("overlap-a"), fixture("overlap-b"))
                .map(file -> CompletableFuture.supplyAsync(
                        () -> cli.run("map", "import", file), work -> new Thread(work).start()))
                .toList();

        imports.forEach(running -> running.join().succeeded());

        assertMapIs("overlap-a+overlap-b");
    }

    @Test
    void whatAKilledImportLeftIsSweptAway() throws IOException {
        Path maps = cli.defaultMap().getParent();
        Path dead = Files.createDirectories(maps.resolve(".cairn-scratch-999999999-1"));
        Path alive = Files.createDirectories(
                maps.resolve(".cairn-scratch-" + ProcessHandle.current().pid() + "-1"));

        Files.setLastModifiedTime(dead, FileTime.fromMillis(1000));
        cli.run("map", "import", fixture("twins")).succeeded();

        assertThat(dead).doesNotExist();
        assertThat(alive).exists();
    }

    @Test
    void aClientsMapIsFoundPickedByNameAndTiesTheMapToItsWorld() throws IOException {
        Path cache = folder.resolve("client/data");
        for (String world : List.of("one", "two")) {
            new ClientRecords("map/" + world + "/")
                    .explored(7, new ClientRecords.Cell(world.hashCode(), 0, 0))
                    .index(List.of(7L))
                    .writeCache(cache, ClientRecords.MAP_IDENTITY);
        }

        JsonObject found = cli.run("map", "find", cache.getParent(), "--json").json();
        assertThat(found.getAsJsonArray("databases"))
                .map(database -> database.getAsJsonObject().get("name").getAsString())
                .containsExactly("one", "two");
        cli.run("map", "import", cache).failed(1, "--name", "one (1 grid)");
        cli.run("map", "import", cache, "--name", "ONE").succeeded();
        cli.run("map", "import", cache, "--name", "two").failed(1, "one", "two");
        cli.run("map", "import", cache, "--name", "one", "--map", cache.resolve("m.cairn"))
                .failed(1, "will not write");
        assertThat(cli.run("map", "info").succeeded().out()).contains("World:  one");
    }

    @Test
    void wrongFilesAreToldWhatTheyAreNot() throws IOException {
        Path export = fixture("twins");
        Path notes = Files.writeString(folder.resolve("notes.txt"), "Remember the clay. ".repeat(99));
        cli.run("map", "import", export).succeeded();

        cli.run("map", "import", folder.resolve("gone.hmap")).failed(1, "gone.hmap: no such file");
        cli.run("map", "import", notes).failed(1, "is not a .hmap export");
        cli.run("map", "import", export, "--name", "w").failed(1, "no SOURCE is one");
        cli.run("map", "import", export, "--map", export).failed(1, "will not overwrite");
        cli.run("map", "import", fixture("small"), "--map", export).failed(1, "it is an export");
        cli.run("map", "import", export, "--map", notes).failed(1, "is not a Cairn map");
        cli.run("map", "import", cli.defaultMap()).failed(1, "will not overwrite");
        cli.run("map", "import", "").failed(2, "the path is empty");
        assertThat(export).hasSameBinaryContentAs(Cli.FIXTURES.resolve("twins.hmap"));
        assertThat(notes).content().startsWith("Remember");
    }

    @Test
    void aNewMapWhoseLogDidNotFitIntoItIsNotPublished() throws IOException {
        Path target = folder.resolve("new.cairn");
        try (ScratchMap scratch = ScratchMap.beside(target)) {
            // The two files of an open map are what a close on a full disk leaves.
            Path open = folder.resolve("open.cairn");
            try (MapFile map = MapFile.openOrCreate(open)) {
                map.claimGenus("only in the log");
                Files.copy(open, scratch.file());
                Files.copy(Path.of(open + "-wal"), Path.of(scratch.file() + "-wal"));
            }

            assertThatThrownBy(scratch::publish).hasMessageContaining("the disk is full");
        }
        assertThat(target).doesNotExist();
    }
}
