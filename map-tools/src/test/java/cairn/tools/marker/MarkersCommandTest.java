package cairn.tools.marker;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.ImportOptions;
import cairn.mapfile.MapFile;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.source.InMemorySource;
import cairn.mapfile.source.SourceGrid;
import cairn.mapfile.source.SourceMarker;
import cairn.tools.Cli;
import cairn.tools.MapMain;
import cairn.tools.command.Table;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MarkersCommandTest {
    @TempDir
    Path folder;

    private Cli cli;

    @BeforeEach
    void setUp() {
        cli = Cli.in(folder);
        Grid grass = Grid.filled("gfx/tiles/grass", 0);
        MarkerStyle icon = new MarkerStyle.Icon(new ResourceRef("gfx/terobjs/mm/burrow", 1), 0);
        var source = new InMemorySource(
                "two segments",
                List.of(
                        new SourceGrid(new GridId(1), 1, -1, 0, 1, grass),
                        new SourceGrid(new GridId(2), 2, 0, 0, 1, grass)),
                List.of(new SourceMarker(2, 5, 6, "Burrow", icon)));
        try (MapFile map = MapFile.openOrCreate(cli.defaultMap())) {
            map.importFrom(List.of(source), ImportOptions.DEFAULT);
        }
    }

    private Cli.Result markers(String... words) {
        return cli.run(
                Stream.concat(Stream.of("map", "markers"), Stream.of(words)).toArray());
    }

    @Test
    void addsEditsAndRemoves() {
        markers("add", "Clay Pit", "--at", "-40, 7", "--color", "Red").succeeded();
        assertThat(markers().out()).containsPattern("#2 +Clay Pit +Surface \\(1\\) +-40 +7 +flag +#ff0000");

        markers("edit", " clay  PIT", "--name", "Ler", "--near", "burrow", "--at", "1,-2", "--show-in-world")
                .succeeded();
        JsonObject edited =
                markers("edit", "ler", "--at", "9,9", "--json").json().getAsJsonObject("marker");
        assertThat(Stream.of("name", "segment", "x", "color", "showInWorld")
                        .map(key -> edited.get(key).getAsString()))
                .containsExactly("Ler", "2", "9", "#ff0000", "true");
        assertThat(markers("--segment", "1").out()).contains("no markers");

        markers("remove", "#2").succeeded();
        assertThat(markers("--json").json().getAsJsonArray("markers")).hasSize(1);
    }

    @Test
    void aMistakeChangesNothing() {
        markers("add", "burrow", "--at", "0,0").succeeded();
        String before = markers("--json").out();

        markers("remove", "Burrow").failed(1, "#1", "#2");
        markers("remove", "Well").failed(1, "no marker is named");
        markers("--map", "other.cairn", "remove", "#1").failed(2, "options go after 'remove'");
        markers("add", "Well").failed(2, "--at");
        markers("add", "Well", "--at", "north").failed(2, "1250,-340");
        markers("add", "Well", "--at", "0,0", "--color", "plaid").failed(2, "not a colour");
        markers("add", "Well", "--at", "0,0", "--segment", "9").failed(1, "no segment 9");
        markers("add", "Well", "--near", "#1", "--segment", "1").failed(2, "--segment");
        markers("edit", "#1").failed(2, "what to change");
        markers("edit", "#1", "--color", "red").failed(1, "only a flag");
        markers("--csv", "--json").failed(2, "not both");

        assertThat(markers("--json").out()).isEqualTo(before);
    }

    @Test
    void wideLettersKeepTheColumnsStraight() {
        assertThat(new Table("Name", "N>").row("森e\u0301", 1).row("abcde", 22).lines())
                .containsExactly("Name    N", "森e\u0301     1", "abcde  22");
    }

    @Test
    void aListThatCannotBeWrittenFails() {
        PrintWriter full = new PrintWriter(new StringWriter());
        full.close();
        StringWriter err = new StringWriter();

        int status = MapMain.run(
                full,
                new PrintWriter(err),
                "map",
                "markers",
                "--csv",
                "--map",
                cli.defaultMap().toString());

        assertThat(status).isEqualTo(1);
        assertThat(err.toString()).contains("cannot write");
    }

    @Test
    void namesCannotSteerATerminal() {
        String name = "a\33[2J\u009b31m\r\nb";
        Cli.Result added = markers("add", name, "--at", "0,0");

        for (Cli.Result shown :
                List.of(added, markers(), markers("--csv"), markers("--json"), cli.run("map", "history"))) {
            assertThat(shown.succeeded().out()).contains("31m").doesNotContain("\33", "\u009b", "\nb");
        }
        JsonElement listed = markers("--json").json().getAsJsonArray("markers").get(1);
        assertThat(listed.getAsJsonObject().get("name").getAsString()).isEqualTo(name);
    }

    @Test
    void namesStayTextInASpreadsheet() throws IOException {
        for (String name : List.of("=1+1", " +2", "-3", "@sum", "a;=b", "say \"hi\", Björn")) {
            markers("add", name, "--at", "-5,0").succeeded();
        }

        String csv = markers("--csv").succeeded().out();

        assertThat(csv).startsWith("\ufeffid,name,");
        List<CSVRecord> rows = CSVFormat.RFC4180.parse(new StringReader(csv)).getRecords();
        assertThat(rows)
                .map(row -> row.get(1))
                .containsExactly("name", "Burrow", "'=1+1", "' +2", "'-3", "'@sum", "a;'=b", "say \"hi\", Björn");
        assertThat(rows.get(2).get(4)).isEqualTo("-5");
    }
}
