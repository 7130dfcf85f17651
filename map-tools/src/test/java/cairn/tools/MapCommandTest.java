package cairn.tools;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cairn.mapfile.MapFile;
import cairn.mapfile.client.Sources;
import cairn.tools.cli.CommandGroup;
import cairn.tools.marker.MarkerSheets;
import cairn.tools.marker.MarkersCommand;
import cairn.tools.picture.Png;
import com.google.common.collect.ObjectArrays;
import com.google.gson.JsonObject;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine.Command;

/** What holds for every map command, and the commands that look after the file. */
class MapCommandTest {
    private static final int PAGE_BYTES = 32 << 10;
    private static final byte TABLE_LEAF = 13;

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
    void exportSavesAllButTheGridsOnARuinedPageOfTheFile() throws IOException {
        Cli cli = imported("small.hmap");
        ruinAPageOfGrids(cli.defaultMap());
        Path rest = folder.resolve("rest.hmap");

        JsonObject export = cli.run("map", "export", rest, "--json").json();

        int lost = export.getAsJsonArray("damagedGrids").size();
        assertThat(lost).isBetween(1, 30);
        assertThat(Cli.read(rest).gridCount()).isEqualTo(59 - lost);
        assertThat(cli.run("map", "check").out()).contains("ruined part").doesNotContain("\uFFFD");
        cli.run("map", "compact").failed(1, "damaged");
        assertThat(cli.run("map", "history").out()).contains("import").doesNotContain("compact");
    }

    @Test
    void aWriteProtectedMapIsDrawnAndCanBeWrittenOnceItIsUnprotected() throws Exception {
        File map = imported("small.hmap").defaultMap().toFile();
        assertThat(map.setReadOnly()).isTrue();
        // Root may write any file, until it gives up that right.
        List<String> launcher = map.canWrite() ? List.of("setpriv", "--bounding-set=-dac_override") : List.of();

        runApart(launcher, "render", folder.resolve("map.png"), "--map", map).succeeded();
        runApart(launcher, "web", folder.resolve("site"), "--map", map).succeeded();
        runApart(launcher, "undo", "--map", map).failed(1, "read-only");

        assertThat(map.getParentFile().list()).containsExactly(map.getName());
        assertThat(map.setWritable(true)).isTrue();
        runApart(launcher, "undo", "--map", map).succeeded();
    }

    @ParameterizedTest
    @ValueSource(strings = {"info", "check", "history", "markers", "search a"})
    void anAnswerThatCannotBePrintedIsAFailure(String command) {
        String map = imported("small.hmap").defaultMap().toString();
        PrintWriter nowhere = new PrintWriter(new StringWriter());
        nowhere.close();
        StringWriter err = new StringWriter();

        int status = MapMain.run(
                nowhere, new PrintWriter(err), ObjectArrays.concat(("map " + command + " --map").split(" "), map));

        assertThat(status).isOne();
        assertThat(err.toString()).contains("cannot write to standard output");
    }

    @Test
    void compactNeedsTheMapToItselfAndKeepsRecentUndoUnlessToldOtherwise() {
        Cli cli = imported("overlap-a.hmap");
        cli.run("map", "import", Cli.fixture(folder, "revisit.hmap"), "--update")
                .succeeded();
        try (MapFile open = MapFile.open(cli.defaultMap())) {
            cli.run("map", "compact").failed(1, "in use");
            assertThat(open.refresh().revision()).isEqualTo(2);
        }

        JsonObject compacted = cli.run("map", "compact", "--json").json();

        assertThat(compacted.get("recordsRemoved").getAsInt()).isPositive();
        cli.run("map", "undo").succeeded();
        cli.run("map", "compact", "--keep-days", 0).succeeded();
        cli.run("map", "undo").failed(1, "compacted since");
        cli.run("map", "redo").failed(1, "compacted since");
    }

    private static void ruinAPageOfGrids(Path map) throws IOException {
        byte[] file = Files.readAllBytes(map);
        int start = IntStream.iterate(0, at -> at < file.length, at -> at + PAGE_BYTES)
                .filter(at -> file[at] == TABLE_LEAF)
                .filter(at -> {
                    String page = new String(file, at, PAGE_BYTES, ISO_8859_1);
                    return page.contains("grid/") && !page.contains("head") && !page.contains("page/");
                })
                .findFirst()
                .orElseThrow();
        Arrays.fill(file, start, start + PAGE_BYTES, (byte) 0);
        Files.write(map, file);
    }

    @Test
    void searchingTheFolderOfAnOpenMapLeavesItLocked() throws Exception {
        Path file = imported("small.hmap").defaultMap();
        try (MapFile map = MapFile.open(file)) {
            map.putToolData(7, Map.of(1L, new byte[1]));
            assertThat(Sources.at(folder)).isNotEmpty();
            assertThat(Sources.at(file)).hasSize(1);
            assertThatThrownBy(() -> MarkerSheets.importFile(map, file)).hasMessageContaining("is a database");
            assertThatThrownBy(() -> Png.refuseToReplaceAnotherKind(file)).hasMessageContaining("not a PNG");

            runApart(List.of(), "compact", "--map", file).failed(1, "in use");
            assertThat(Path.of(file + "-wal")).exists();
        }
    }

    private Cli.Result runApart(List<String> launcher, Object... words) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(launcher);
        command.addAll(JavaCommand.forTest(MapMain.class));
        command.add("map");
        Stream.of(words).map(String::valueOf).forEach(command::add);
        Path out = folder.resolve("out");
        Path err = folder.resolve("err");
        Process cairn = new ProcessBuilder(command)
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        return new Cli.Result(cairn.waitFor(), Files.readString(out), Files.readString(err));
    }

    private Cli imported(String fixture) {
        Cli cli = Cli.in(folder);
        cli.run("map", "import", Cli.fixture(folder, fixture)).succeeded();
        return cli;
    }
}
