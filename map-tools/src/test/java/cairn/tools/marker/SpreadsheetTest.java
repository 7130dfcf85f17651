package cairn.tools.marker;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.ImportOptions;
import cairn.mapfile.MapFile;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.source.InMemorySource;
import cairn.mapfile.source.SourceGrid;
import cairn.mapfile.source.SourceMarker;
import cairn.tools.Cli;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpreadsheetTest {
    @TempDir
    Path folder;

    private Cli cli;

    @BeforeEach
    void setUp() {
        cli = Cli.in(folder);
        MarkerStyle flag = new MarkerStyle.Flag(0xff0000ff, true);
        List<SourceMarker> markers = List.of(
                new SourceMarker(1, 1250, -340, "Clay", flag),
                new SourceMarker(1, 1252, -341, "clay ", flag),
                new SourceMarker(1, 5, 5, "=Home; +1\n\"Ö\"", flag),
                new SourceMarker(1, 6, 6, "007", flag));
        try (MapFile map = MapFile.openOrCreate(cli.defaultMap())) {
            map.importFrom(
                    List.of(new InMemorySource(
                            "made",
                            List.of(new SourceGrid(new GridId(1), 1, 0, 0, 1000, Grid.filled("grass", 0))),
                            markers)),
                    ImportOptions.DEFAULT);
        }
    }

    private Cli.Result take(String csv, Charset encoding, String... options) throws IOException {
        Path file = Files.writeString(folder.resolve("markers.csv"), csv, encoding);
        return cli.run(Stream.concat(Stream.of("map", "markers", "import", file), Stream.of(options))
                .toArray());
    }

    private List<String> markers() {
        try (MapFile map = MapFile.openReadOnly(cli.defaultMap())) {
            return map.snapshot().markers().stream()
                    .map(each -> each.marker().name() + " " + each.tile().x() + ","
                            + each.tile().y())
                    .toList();
        }
    }

    @Test
    void anUntouchedSheetChangesNothing() throws IOException {
        String csv = cli.run("map", "markers", "--csv").out();

        assertThat(take(csv.replace("007", "7"), UTF_8, "--remove-missing")
                        .succeeded()
                        .out())
                .contains("0 added, 0 changed, 0 removed");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id,name,x,y\n1,Lehmgrübe,1250,-340\n,Well,1010,20\n",
                "\ufeffsep=;\r\nOur markers;;\r\n\r\n Name ;ID;X;Y;Notes\r\nLehmgrübe;1;1.250;\u2212340;deep\r\n;;;;\r\nWell ;;1 010;20,00;\r\n",
                "id\tname\tx\ty\r1.0\t\"Lehmgrübe\"\t\"1,250\"\t(340)\r\tWell\t1010\t20"
            })
    void aSheetAsPeopleSaveItIsOneCommit(String csv) throws IOException {
        List<String> before = markers();
        take(csv, UTF_8, "--dry-run").succeeded();
        assertThat(markers()).isEqualTo(before);

        take(csv, StandardCharsets.UTF_16).succeeded();
        assertThat(markers()).hasSize(5).contains("Lehmgrübe 1250,-340", "Well 1010,20");
        assertThat(take(csv, UTF_8).succeeded().out()).contains("0 added, 0 changed");

        cli.run("map", "undo").succeeded();
        assertThat(markers()).isEqualTo(before);
    }

    @Test
    void aBadRowIsNamedAndNothingChanges() throws IOException {
        List<String> before = markers();

        take("id,name,x,y\n1,Good,1,1\n,Bad,1.5,2\n1,Copy,2,2\n", UTF_8)
                .failed(1, "line 3: x is \"1.5\"", "line 4: line 2 has the id 1");
        take("name,x,y\nClay, red,1,1\n", UTF_8).failed(1, "line 2", "quotes");
        take("name,x,y\n,1,1\nFar,1.25E+03,1\n", UTF_8).failed(1, "line 2: a new marker needs a name", "line 3: x is");
        take("name,x,y\nGrübe,1,1\n", ISO_8859_1).failed(1, "--encoding");

        assertThat(markers()).isEqualTo(before);
    }

    @Test
    void anotherMapsIdsRenameNothing() throws IOException {
        List<String> before = markers();

        take("id,name,x,y,time\n1,Sand,50,50,2026-01-01T00:00:00Z\n2,Salt,60,60,2026-01-01T00:00:00Z\n", UTF_8)
                .succeeded();

        assertThat(markers()).containsAll(before).contains("Sand 50,50", "Salt 60,60");
    }

    @Test
    void manyMarkersChangeInOneCommit() {
        cli.run("map", "markers", "remove", "clay", "007").failed(1, "2 markers are named");
        cli.run("map", "markers", "edit", "clay", "--all", "--name", "Sand").succeeded();
        cli.run("map", "markers", "remove", "sand", "007", "--all").succeeded();
        assertThat(markers()).hasSize(1);

        cli.run("map", "undo").succeeded();
        assertThat(markers()).hasSize(4).contains("Sand 1250,-340", "Sand 1252,-341");
    }

    @Test
    void namesThatASpreadsheetHasMangledStayAsTheyWere() throws IOException {
        take("name,x,y,segment,color\n1/2,7,7,Surface (1),#f00\nГлина 2,8,8,surface,\n", UTF_8)
                .succeeded();

        assertThat(take("id,name\n5,2-Jan\n6,????? 2\n", UTF_8).out()).contains("0 changed");
        assertThat(take("id,name\n5,1/3\n6,Clay?\n", UTF_8).out()).contains("2 changed");
    }

    @Test
    void nearDuplicatesAreListedAndMerged() {
        assertThat(cli.run("map", "markers", "duplicates", "--within", "2", "--json")
                        .json()
                        .getAsJsonArray("groups"))
                .isEmpty();
        assertThat(cli.run("map", "markers", "duplicates").succeeded().out()).contains("Found 1 near-duplicate");

        cli.run("map", "markers", "duplicates", "--merge").succeeded();

        assertThat(markers()).hasSize(3).contains("Clay 1250,-340");
    }
}
