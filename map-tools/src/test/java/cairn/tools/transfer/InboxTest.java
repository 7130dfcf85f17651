package cairn.tools.transfer;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.ExportOptions;
import cairn.mapfile.ImportOptions;
import cairn.mapfile.MapFile;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.source.InMemorySource;
import cairn.mapfile.source.SourceGrid;
import cairn.mapfile.source.SourceMarker;
import cairn.tools.Cli;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A keeper's folder as it really is, and his own map among the sources. */
class InboxTest {
    @TempDir
    Path folder;

    private Cli cli;
    private Path inbox;

    @BeforeEach
    void setUp() throws IOException {
        cli = Cli.in(folder);
        inbox = Files.createDirectories(folder.resolve("inbox"));
    }

    private Path export(Path file, int grid, String... flags) throws IOException {
        List<SourceMarker> markers = Stream.of(flags)
                .map(name -> new SourceMarker(1, 5, 5, name, new MarkerStyle.Flag(-1, false)))
                .toList();
        MapFile map = MapFile.inMemory();
        map.importFrom(
                List.of(new InMemorySource(
                        "made",
                        List.of(new SourceGrid(new GridId(grid), 1, 0, 0, 1000, Grid.filled("grass", 0))),
                        markers)),
                ImportOptions.DEFAULT);
        Files.createDirectories(file.getParent());
        map.snapshot().exportTo(file, ExportOptions.ALL);
        return file;
    }

    @Test
    void everyExportLandsAndEveryOtherFileIsListed() throws IOException {
        export(inbox.resolve("hank"), 1);
        export(inbox.resolve("dora/export/map.hmap"), 2);
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(inbox.resolve("erik.zip")))) {
            zip.putNextEntry(new ZipEntry("map.hmap"));
            zip.write(Files.readAllBytes(export(folder.resolve("packed.hmap"), 3)));
        }
        byte[] whole = Files.readAllBytes(export(folder.resolve("whole.hmap"), 4));
        Files.write(inbox.resolve("half.hmap"), Arrays.copyOf(whole, whole.length - 3));
        Files.write(inbox.resolve("half.zip"), Arrays.copyOf(Files.readAllBytes(inbox.resolve("erik.zip")), 60));
        Files.writeString(inbox.resolve("page.hmap"), "<html>");
        Files.createFile(inbox.resolve("empty.hmap"));
        Files.createSymbolicLink(inbox.resolve("dora/loop"), inbox);

        Cli.Result result = cli.run("map", "import", inbox, inbox.resolve("hank"), "--json");

        assertThat(result.json().get("added").getAsInt()).isEqualTo(3);
        assertThat(result.err())
                .contains(
                        "half.hmap is cut short",
                        "half.zip is a zip that is damaged",
                        "page.hmap is a web page",
                        "empty.hmap is empty");
        assertThat(cli.run("map", "sources").succeeded().out())
                .contains("hank", "dora/export/map.hmap", "erik.zip/map.hmap")
                .doesNotContain("half");
        cli.run("map", "check").succeeded();
    }

    @Test
    void aFolderWithNothingReadableFails() throws IOException {
        Files.writeString(inbox.resolve("half.hmap"), "Haven Mapfile 1x");

        cli.run("map", "import", inbox).failed(1, "half.hmap is cut short");

        assertThat(cli.defaultMap()).doesNotExist();
    }

    @Test
    void theKeepersRenamesAndRemovalsHoldInAMerge() throws IOException {
        Path friend = export(inbox.resolve("anna.hmap"), 1, "clay", "rude", "well");
        cli.run("map", "import", friend).succeeded();
        cli.run("map", "markers", "edit", "clay", "--name", "Clay pit").succeeded();
        cli.run("map", "markers", "remove", "rude").succeeded();
        Path out = folder.resolve("merged.hmap");

        cli.run("map", "merge", friend, cli.defaultMap(), "-o", out).succeeded();

        assertThat(Cli.read(out).markers())
                .extracting(each -> each.marker().name())
                .containsExactlyInAnyOrder("Clay pit", "well");
    }

    @Test
    void aMapInTheHomeFolderIsListedAndGoesByItsName() throws IOException {
        cli.run(
                        "map",
                        "import",
                        export(inbox.resolve("a.hmap"), 1),
                        "--map",
                        cli.defaultMap().resolveSibling("World 16.cairn"),
                        "--from",
                        "Anna")
                .succeeded();

        assertThat(cli.run("map", "worlds").succeeded().out()).contains("World 16");
        assertThat(cli.run("map", "sources", "--map", "world 16").succeeded().out())
                .contains("Anna");
    }

    @Test
    void anotherMapGivesItsSecretsOnlyWhenAsked() throws IOException {
        cli.run("map", "import", export(inbox.resolve("a.hmap"), 1, "Base")).succeeded();
        cli.run("map", "secrets", "add", "Base").succeeded();
        Path copy = folder.resolve("copy.cairn");

        Cli.Result plain = cli.run("map", "import", cli.defaultMap(), "--map", copy, "--json");
        Cli.Result whole = cli.run("map", "import", cli.defaultMap(), "--map", copy, "--with-secrets", "--json");

        assertThat(plain.json().get("added").getAsInt()).isZero();
        assertThat(plain.err()).contains("--with-secrets");
        assertThat(whole.json().get("added").getAsInt()).isOne();
    }

    @Test
    void friendsFilesOfOneNameAreTwoSourcesAndOneFriendIsOneInAnyCase() throws IOException {
        Path anna = export(inbox.resolve("anna/map.hmap"), 1);
        cli.run("map", "import", anna, export(inbox.resolve("bob/map.hmap"), 2).getParent())
                .succeeded();
        assertThat(cli.run("map", "sources").out()).contains("anna/map.hmap", "bob/map.hmap");
        assertThat(cli.run("map", "forget", "--source", "Bob", "--json")
                        .json()
                        .get("grids")
                        .getAsInt())
                .isEqualTo(1);

        cli.run("map", "import", anna, "--from", "Carl").succeeded();
        cli.run("map", "import", anna, "--from", "carl").succeeded();
        assertThat(cli.run("map", "sources").out()).contains("Carl").doesNotContain("carl");
    }

    @Test
    void aMergeKeepsTheGroundUnderCoverThatADownloadedResourceTags() throws IOException {
        byte[] snow = "Haven Resource 1\1\0tileset2\0\11\0\0\0\2\1norepl\0".getBytes(US_ASCII);
        Path server = Files.createDirectories(folder.resolve("home/resources/server"));
        Files.write(server.resolve(Hashing.sha256().hashString("snow", UTF_8) + ".res"), snow);
        MapFile winter = MapFile.inMemory();
        SourceGrid covered = new SourceGrid(new GridId(1), 1, 0, 0, 2000, Grid.filled("snow", 7));
        winter.importFrom(List.of(new InMemorySource("winter", List.of(covered), List.of())), ImportOptions.DEFAULT);
        winter.snapshot().exportTo(inbox.resolve("winter.hmap"), ExportOptions.ALL);
        export(inbox.resolve("summer.hmap"), 1);
        Path out = folder.resolve("merged.hmap");

        cli.run("map", "merge", inbox, "-o", out).succeeded();

        assertThat(Cli.read(out).grid(new GridId(1)).orElseThrow()).isEqualTo(Grid.filled("grass", 7));
    }
}
