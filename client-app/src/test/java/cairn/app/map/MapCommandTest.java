package cairn.app.map;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.app.cli.CommandGroup;
import cairn.mapfile.MapFile;
import com.google.gson.JsonObject;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine.Command;

/** What holds for every map command, and the commands that look after the file. */
class MapCommandTest {
    @TempDir
    Path folder;

    static Stream<String> commands() {
        return Stream.concat(
                namesOf(new MapCommand()), namesOf(new MarkersCommand()).map(name -> "markers " + name));
    }

    private static Stream<String> namesOf(CommandGroup group) {
        return group.subcommands().stream()
                .map(command -> command.getAnnotation(Command.class).name());
    }

    @ParameterizedTest
    @MethodSource("commands")
    void everyCommandHasHelpWithAnExample(String command) {
        Cli.Result help = Cli.in(folder).run((Object[]) ("map " + command + " --help").split(" "));

        assertThat(help.succeeded().out()).containsSubsequence("--json", "Example:", "  cairn map " + command);
    }

    @ParameterizedTest
    @ValueSource(strings = {"info", "check", "history", "undo", "compact", "markers"})
    void onlyImportCreatesAMap(String command) {
        Cli.in(folder).run("map", command).failed(1, "there is no map");

        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void infoListsTheSegments() {
        Cli cli = imported("small.hmap");

        JsonObject info = cli.run("map", "info", "--json").json();

        assertThat(info.get("grids").getAsInt()).isEqualTo(59);
        assertThat(info.getAsJsonArray("segmentList")).hasSize(4);
        assertThat(cli.run("map", "info").out()).contains("59 grids in 4 segments, 30 markers");
    }

    @Test
    void checkFailsOnDamageAndExportSavesTheRest() throws SQLException {
        Cli cli = imported("small.hmap");
        assertThat(cli.run("map", "check").succeeded().out()).contains("clean");
        try (Connection file = DriverManager.getConnection("jdbc:sqlite:" + cli.defaultMap());
                Statement damage = file.createStatement()) {
            damage.execute("UPDATE records SET data = zeroblob(length(data))"
                    + " WHERE name = (SELECT name FROM records ORDER BY length(data) DESC LIMIT 1)");
        }

        Cli.Result check = cli.run("map", "check");
        Cli.Result export = cli.run("map", "export", folder.resolve("rest.hmap"));

        assertThat(check.status()).isEqualTo(1);
        assertThat(check.out()).contains("problem");
        assertThat(export.succeeded().err()).contains("damaged grid");
    }

    @Test
    void compactNeedsTheMapToItselfAndEndsUndo() {
        Cli cli = imported("overlap-a.hmap");
        cli.run("map", "import", Cli.fixture(folder, "revisit.hmap"), "--update")
                .succeeded();
        try (MapFile open = MapFile.open(cli.defaultMap())) {
            cli.run("map", "compact").failed(1, "in use");
            assertThat(open.refresh().revision()).isEqualTo(2);
        }

        JsonObject compacted = cli.run("map", "compact", "--json").json();

        assertThat(compacted.get("recordsRemoved").getAsInt()).isPositive();
        cli.run("map", "undo").failed(1, "compacted since");
    }

    @Test
    void theBarRedrawsOnlyWhenItMovesAndWipesItself() {
        StringWriter terminal = new StringWriter();
        ProgressBar bar = new ProgressBar("Job", new PrintWriter(terminal));

        DoubleStream.of(0.5, 0.501, 1).forEach(bar::show);
        bar.clear();

        assertThat(terminal.toString()).matches("\rJob \\[#{15}-{15}] 50%\rJob \\[#{30}] 100%\r {41,}\r");
    }

    private Cli imported(String fixture) {
        Cli cli = Cli.in(folder);
        cli.run("map", "import", Cli.fixture(folder, fixture)).succeeded();
        return cli;
    }
}
