package cairn.tools.secret;

import static cairn.mapfile.query.Landscape.GRASS;
import static cairn.mapfile.query.Landscape.idOf;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.query.Landscape;
import cairn.tools.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SecretsCommandTest {
    @TempDir
    private Path folder;

    private Cli cli;
    private Path out;

    @BeforeEach
    void makeMap() {
        cli = Cli.in(folder);
        out = folder.resolve("out.hmap");
        Landscape land =
                new Landscape().square(0, 9, GRASS).flag("Home", 50, 50).flag("Ferry", 950, 950);
        land.inSegment(2).grid(0, 0, "gfx/tiles/mine").flag("Silver", 5, 5);
        land.addTo(MapFile.openOrCreate(cli.defaultMap())).close();
        assertThat(cli.run("map", "secrets", "add", "home", "--radius", 120)
                        .succeeded()
                        .out())
                .contains("Home", "Withheld whole: Cave with Silver");
    }

    @Test
    void everyWayOutObeysThemWithNoOptionAndSaysSo() {
        assertThat(cli.run("map", "export", out).succeeded().err()).contains("Kept private", "Cave with Silver");
        assertHidesHome(Cli.read(out));
        for (List<String> command : List.of(List.of("render", "map.png"), List.of("web", "site"))) {
            assertThat(cli.run("map", command.get(0), folder.resolve(command.get(1)), "--json")
                            .json()
                            .get("hiddenMarkers")
                            .getAsInt())
                    .isEqualTo(2);
        }
        cli.run("map", "render", folder.resolve("mine.png"), "--segment", 2)
                .failed(1, "Cave with Silver (2) is kept private", "segments share");
    }

    @Test
    void mergeObeysTheKeepersMapWhetherOrNotItIsASource() throws IOException {
        Path friends = folder.resolve("friend.hmap");
        cli.run("map", "export", friends, "--with-secrets").succeeded();
        assertThat(Cli.read(friends).gridCount()).isEqualTo(101);

        cli.run("map", "merge", friends, "-o", out).succeeded();
        assertHidesHome(Cli.read(out));

        Path moved = Files.move(cli.defaultMap(), folder.resolve("keeper.cairn"));
        cli.run("map", "merge", friends, moved, "-o", out).succeeded();
        assertHidesHome(Cli.read(out));

        cli.run("map", "merge", moved, "-o", out, "--with-secrets").succeeded();
        assertThat(Cli.read(out).gridCount()).isEqualTo(101);
    }

    @Test
    void aSecretOutlivesItsMarkerKeepsItsRadiusAndEndsByName() {
        assertThat(cli.run("map", "secrets", "add", "Home", "--json").json().toString())
                .contains("\"radius\":120");
        cli.run("map", "markers", "remove", "Home").succeeded();
        cli.run("map", "export", out).succeeded();
        assertHidesHome(Cli.read(out));

        cli.run("map", "secrets", "remove", "Ferry").failed(1, "no secret is named");
        cli.run("map", "secrets", "remove", " HOME").succeeded();
        cli.run("map", "export", out).succeeded();
        assertThat(Cli.read(out).gridCount()).isEqualTo(101);
    }

    @Test
    void mergeKeepsInWhatTheKeepersMapWouldEvenIfThatIsAllThatItIsGiven() {
        Path mine = folder.resolve("mine.hmap");
        cli.run("map", "export", mine, "--segment", 2, "--with-secrets").succeeded();

        cli.run("map", "merge", mine, "-o", out).failed(1, "Withheld whole", "the merge's own", "nothing to export");
    }

    @Test
    void aMineStaysInEvenIfItIsTheLargestSegment() {
        new Landscape()
                .inSegment(2)
                .square(0, 10, "gfx/tiles/mine")
                .addTo(MapFile.open(cli.defaultMap()))
                .close();
        cli.run("map", "segments", "share", 1).succeeded();

        cli.run("map", "export", out).succeeded();

        assertHidesHome(Cli.read(out));
    }

    @Test
    void aRoutesPictureDoesNotPointAtThem() {
        Path picture = folder.resolve("way.png");

        cli.run("map", "route", "--from", "Home", "--to", "Ferry", "--picture", picture)
                .failed(1, "kept private");
        cli.run("map", "route", "--from", "Home", "--to", "Ferry", "--picture", picture, "--with-secrets")
                .succeeded();
    }

    @Test
    void aMapThatImportsThemKeepsThemAndTheNamesAndEntrances() {
        cli.run("map", "segments", "name", 2, "Deep mine").succeeded();
        cli.run("map", "segments", "link", "Home", "Silver").succeeded();
        cli.run("map", "markers", "remove", "Home").succeeded();

        cli.run("map", "import", cli.defaultMap(), "--map", "open").succeeded();
        assertThat(cli.run("map", "segments", "--map", "open").succeeded().out())
                .doesNotContain("Deep mine");

        cli.run("map", "import", cli.defaultMap(), "--map", "whole", "--with-secrets")
                .succeeded();
        assertThat(cli.run("map", "segments", "--map", "whole").succeeded().out())
                .contains("Deep mine", "under Surface");
        cli.run("map", "export", out, "--map", "whole").succeeded();
        assertHidesHome(Cli.read(out));
        cli.run("map", "check", "--map", "whole").succeeded();
        assertThat(cli.run("map", "import", cli.defaultMap(), "--map", "whole", "--with-secrets")
                        .out())
                .contains("Nothing new");
        assertThat(cli.run("map", "worlds").out()).contains("open", "whole");
    }

    @Test
    void oneWhoseOwnGridIsForgottenIsImportedToo() {
        cli.run("map", "forget", "--around", "Home", "--radius", 1).succeeded();
        cli.run("map", "import", cli.defaultMap(), "--map", "whole", "--with-secrets")
                .succeeded();

        cli.run("map", "export", out, "--map", "whole").succeeded();

        assertHidesHome(Cli.read(out));
    }

    @Test
    void aSharedSegmentGoesOutUntilItIsUnshared() {
        cli.run("map", "segments", "share", "cave with silver").succeeded();
        cli.run("map", "export", out).succeeded();
        assertThat(Cli.read(out).locate(idOf(2, 0, 0))).isPresent();

        cli.run("map", "segments", "unshare", 2).succeeded();
        cli.run("map", "export", out).succeeded();
        assertHidesHome(Cli.read(out));
    }

    private static void assertHidesHome(MapSnapshot export) {
        assertThat(export.markers()).map(each -> each.marker().name()).containsExactly("Ferry");
        assertThat(List.of(idOf(1, 0, 0), idOf(1, 1, 1), idOf(2, 0, 0)))
                .allMatch(id -> export.locate(id).isEmpty());
    }
}
