package cairn.app.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import cairn.app.Main;
import cairn.app.screen.Display;
import cairn.mapfile.GridEntry;
import cairn.mapfile.ImportOptions;
import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.hmap.HmapFile;
import cairn.session.scene.Position;
import cairn.testkit.world.World;
import cairn.tools.Cli;
import cairn.tools.home.Home;
import com.google.common.collect.Lists;
import com.google.common.collect.ObjectArrays;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whole headless runs: the command line, the loop, TLS and UDP to the practice server, and the map on disk. */
class PlayScriptTest {
    @TempDir
    Path folder;

    @Test
    void threeCharactersWalkAnExportAndTheMapEqualsIt() throws IOException {
        assumeOpenGl();
        Path world = Cli.fixture(folder, "explored.hmap");
        Path file = folder.resolve("m.cairn");
        Path picture = folder.resolve("a coast.png");

        List<String> answers = play("""
                :wait idle
                :select all
                :walk 110 5
                :wait idle
                :stats
                :session anchor alt3
                :screenshot %s
                :stats
                :session where
                """.formatted(picture), "--world", world, "--map", file)
                .succeeded()
                .out()
                .lines()
                .toList();

        assertThat(answers).startsWith("selected alt1, alt2, alt3", "ordered 3 of 3");
        List<Position> ends = Lists.transform(answers.subList(6, 9), PlayScriptTest::tileIn);
        assertThat(ends).as("side by side").doesNotHaveDuplicates().allMatch(end -> end.distanceTo(ends.get(0)) < 3);
        JsonObject before = JsonParser.parseString(answers.get(2)).getAsJsonObject();
        assertThat(before.get("cellsDrawn").getAsInt()).isPositive();
        assertThat(JsonParser.parseString(answers.get(5)).getAsJsonObject().get("cellBytesUploaded"))
                .isEqualTo(before.get("cellBytesUploaded"));
        BufferedImage frame = ImageIO.read(picture.toFile());
        assertThat(IntStream.of(frame.getRGB(400, 200, 480, 320, null, 0, 480))
                        .distinct()
                        .count())
                .isGreaterThan(200);
        assertRecordedPartOf(world, file);
    }

    @Test
    void aCrewFollowsIntoAHouseAndOneOrderTakesItOutThroughTheGate() throws IOException {
        List<String> answers =
                play("""
                :select alt2
                :follow alt1
                :use log cabin
                :wait idle
                :session where
                :select all
                :go elderfell MINE
                :session status
                :wait idle
                :session status
                :session where
                """, "--characters", 2).succeeded().out().lines().toList();

        assertThat(answers.subList(3, 5)).allMatch(line -> line.contains("segment 2,"));
        assertThat(answers.get(6)).isEqualTo("ordered 2 of 2");
        assertThat(members(answers.get(7)))
                .extracting(member -> member.get("order").getAsString())
                .containsOnly("walking");
        assertThat(members(answers.get(8)))
                .extracting(member -> member.get("order").getAsString())
                .containsOnly("arrived");
        assertThat(answers.subList(9, 11)).allMatch(line -> line.contains("segment 1,"));
    }

    @Test
    void theStatusShowsAnAttackOnADormantMember() throws IOException {
        Cli.Result result = play(
                        ":session status\n:alert animal off\n:practice attack ALT2\n:session status\n",
                        "--characters",
                        2)
                .succeeded();
        List<String> answers = result.out().lines().toList();

        assertThat(answers.get(0)).startsWith("""
                {"members":[{"account":"alt1","onScreen":true,"health":1.0,"stamina":1.0,"energy":0.8,\
                "order":"none","alerts":[]},{"account":"alt2","onScreen":false,""");
        assertThat(members(answers.get(3)))
                .extracting(member -> member.get("alerts").toString())
                .satisfiesExactly(
                        alerts -> assertThat(alerts).isEqualTo("[]"),
                        alerts -> assertThat(alerts).startsWith("[\"attack\""));
        assertThat(result.err()).contains("alt2: Attacked");
    }

    @Test
    void aScriptAnswersAMenu() throws IOException {
        assertThat(play(":use horse\n:choose giddy\n", "--characters", 1)
                        .succeeded()
                        .out())
                .endsWith("chose Giddyup!\n");
        assertThat(play(":use horse\n:choose fly\n", "--characters", 1).err())
                .contains("line 2: the game offers only:", "Giddyup!");
    }

    @Test
    void theSixSessionCommandsAnswer() throws IOException {
        String answers = play("""
                :session users
                :session drop ALT1
                :session list
                :session add alt1 Alt1b
                :session anchor alt1
                :chrmap my own
                :session where
                :select alt1 alt2
                :walk 2 2
                :chrmap
                :walk 2 2
                :session drop all
                :session list
                """, "--characters", 2).succeeded().out();

        assertThat(answers)
                .containsSubsequence(
                        "alt1\nalt2\ndropped alt1\nalt2: Alt2, ",
                        " grids (on screen)\nalt1: connecting\nalt1 is on screen\nalt1 records into the map my own\nalt2: segment ",
                        "no offset",
                        "different map",
                        "ordered 1 of 2",
                        "ordered 2 of 2",
                        "dropped alt2\ndropped alt1\nno sessions\n");
        assertThat(new Home(folder.resolve("home")).defaultMap()).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                ":fly;                   no command :fly",
                ":session;               :session drop USER|all",
                ":session add alt1;      already online",
                ":session add nobody;    no saved login",
                ":session anchor main;   no session is called main",
                ":select alt1 alt9;      no such session: alt9",
                ":walk 1;                usage: :walk DX DY",
                ":go Atlantis;           no marker is named",
                ":follow alt1;           select somebody other than alt1",
                ":stop now;              usage: :stop",
                ":speed warp;            usage: :speed crawl|walk|run|sprint",
                ":use unicorn;           alt1 sees no unicorn",
                ":use \"\";                usage: :use OBJECT",
                ":screenshot \" \";        usage: :screenshot FILE",
                ":alert bears off;       usage: :alert attack|health",
                ":practice attack alt9;  no such session: alt9",
                ":cam chase;             usage: :cam rts|follow",
                ":wait -1;               SECONDS must be"
            })
    void theFirstLineThatFailsEndsTheRun(String line, String cause) throws IOException {
        play("# first\n" + line + "\n:session list\n", "--characters", 1).failed(1, "s.txt, line 2: ", cause);
    }

    @Test
    void aLoginThatFailsLaterFailsItsLine() throws IOException {
        Cli.Result result = play(":session drop alt1\n:session add alt1 Sir Nobody\n", "--characters", 1);

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("line 2: alt1 is not online", "Sir Nobody");
    }

    @Test
    void aMapThatCannotBeOpenedFailsItsLine() throws IOException {
        Path map =
                new Home(folder.resolve("home")).practiceMap(World.generated(1).genus(), "mine");
        Files.createDirectories(map.getParent());
        Files.writeString(map, "not a map at all");

        play(":chrmap mine\n:walk 5 5\n", "--characters", 1)
                .failed(1, "s.txt, line 1: ", map.getFileName().toString());
    }

    @Test
    void thePracticeWorldStaysOutOfARealMap() throws IOException {
        Path imported = folder.resolve("imported.cairn");
        new Cli(folder, Main::run)
                .run("map", "import", Cli.fixture(folder, "small.hmap"), "--map", imported)
                .succeeded();
        Path played = folder.resolve("played.cairn");
        try (MapFile map = MapFile.openOrCreate(played)) {
            map.claimGenus("c646473983afec09");
        }
        byte[] before = Files.readAllBytes(imported);

        play(":wait idle", "--map", imported).failed(1, "another world's ground");
        play(":wait idle", "--map", played).failed(1, "c646473983afec09");
        assertThat(imported).hasBinaryContent(before);
    }

    @Test
    void aBareNameIsTheHomeFoldersMapAsForTheMapCommands() throws IOException {
        play(":wait idle", "--map", "evening", "--characters", 1).succeeded();

        assertThat(folder.resolve("home/maps/evening.cairn")).exists();
    }

    @Test
    void wrongUsageIsStatusTwoAndMakesNothing() throws IOException {
        play("", "--characters", 0).failed(2, "cairn play --help");
        play("", "--server", "127.0.0.1", "--characters", 2).failed(2, "--characters is for the practice world");
        play("", "--allow-plain").failed(2, "--allow-plain needs --server");
        play("", "--world", folder.resolve("none.hmap")).failed(1, "none.hmap", "no such file");
        assertThat(folder.resolve("home")).doesNotExist();
    }

    @Test
    void viewShowsASourceAndChangesNothingInIt() throws IOException {
        assumeOpenGl();
        Cli cli = new Cli(folder, Main::run);
        Path export = Cli.fixture(folder, "small.hmap");
        cli.run("map", "import", export).succeeded();
        byte[] exportBefore = Files.readAllBytes(export);
        byte[] mapBefore = Files.readAllBytes(cli.defaultMap());
        Path script = Files.writeString(folder.resolve("s.txt"), ":zoom 900\n:turn 90\n:stats\n");

        JsonObject ofExport =
                cli.run("view", export, "--headless", "--script", script).json();
        JsonObject ofMap = cli.run("view", cli.defaultMap(), "--headless", "--script", script)
                .json();
        Files.writeString(script, ":screenshot " + export);
        cli.run("view", "--headless", "--script", script).failed(1, "not a PNG picture");

        assertThat(ofExport.get("cellsDrawn").getAsInt())
                .isPositive()
                .isEqualTo(ofMap.get("cellsDrawn").getAsInt());
        assertThat(export).hasBinaryContent(exportBefore);
        assertThat(cli.defaultMap()).hasBinaryContent(mapBefore);
    }

    @Test
    void statsDescribeThePresentViewEvenIfNothingHadToLoad() throws IOException {
        assumeOpenGl();
        Path script =
                Files.writeString(folder.resolve("s.txt"), ":zoom 900\n:stats\n:zoom 5\n:stats\n:zoom 900\n:stats\n");

        List<Integer> triangles = new Cli(folder, Main::run)
                .run("view", Cli.fixture(folder, "small.hmap"), "--headless", "--script", script)
                .succeeded()
                .out()
                .lines()
                .map(line -> JsonParser.parseString(line)
                        .getAsJsonObject()
                        .get("triangles")
                        .getAsInt())
                .toList();

        assertThat(triangles.get(2)).isEqualTo(triangles.get(0)).isNotEqualTo(triangles.get(1));
    }

    private static Position tileIn(String where) {
        MatchResult tile = Pattern.compile("tile \\((.*?), (.*?)\\)")
                .matcher(where)
                .results()
                .findFirst()
                .orElseThrow();
        return Position.centreOf(Integer.parseInt(tile.group(1)), Integer.parseInt(tile.group(2)));
    }

    private static List<JsonObject> members(String status) {
        return Lists.transform(
                JsonParser.parseString(status)
                        .getAsJsonObject()
                        .getAsJsonArray("members")
                        .asList(),
                JsonElement::getAsJsonObject);
    }

    private static void assertRecordedPartOf(Path export, Path file) {
        try (MapFile truth = MapFile.inMemory();
                MapFile map = MapFile.openReadOnly(file)) {
            truth.importFrom(List.of(HmapFile.at(export)), ImportOptions.DEFAULT);
            MapSnapshot recorded = map.snapshot();
            assertThat(recorded.segments()).hasSize(1);
            Set<List<Integer>> shifts = new HashSet<>();
            for (GridEntry entry : recorded.entries(recorded.segments().get(0).id())) {
                SegmentGrid inFile = truth.snapshot().locate(entry.id()).orElseThrow();
                shifts.add(List.of(
                        inFile.x() - entry.at().x(), inFile.y() - entry.at().y()));
                assertThat(recorded.grid(entry).orElseThrow())
                        .isEqualTo(truth.snapshot().grid(inFile).orElseThrow());
            }
            assertThat(shifts).hasSize(1);
            assertThat(recorded.gridCount()).isGreaterThan(9);
        }
    }

    static void assumeOpenGl() {
        try (Display display = Display.headless()) {
            assumeTrue(display.tryOpenGl(), "there is no OpenGL 3.3");
        }
    }

    private Cli.Result play(String lines, Object... options) throws IOException {
        Object[] words = {
            "play", "--headless", "--speed", 20, "--script", Files.writeString(folder.resolve("s.txt"), lines)
        };
        return new Cli(folder, Main::run).run(ObjectArrays.concat(words, options, Object.class));
    }
}
