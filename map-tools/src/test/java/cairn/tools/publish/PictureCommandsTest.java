package cairn.tools.publish;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.ImportOptions;
import cairn.mapfile.MapFile;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.palette.Palette;
import cairn.mapfile.source.InMemorySource;
import cairn.mapfile.source.SourceGrid;
import cairn.mapfile.source.SourceMarker;
import cairn.tools.Cli;
import com.google.common.collect.ObjectArrays;
import com.google.common.primitives.Ints;
import com.google.gson.JsonObject;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.InflaterInputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code render}, {@code web} and {@code search}, and what they and {@code export} keep private. */
class PictureCommandsTest {
    private static final String CLAY = "gfx/tiles/acreclaypit";
    private static final String GRASS = "gfx/tiles/grass";
    private static final String HIDEOUT = "Тайная hideout";
    private static final String ESCAPES = "Clay \u001b[2J\u009b1m";
    private static final long SEEN = Instant.parse("2024-06-15T12:00:00Z").toEpochMilli();

    @TempDir
    private Path folder;

    private Cli cli;
    private Path picture;

    /** A row of six grids, the last of clay with the hideout on it and seen a year later; and a cave. */
    @BeforeEach
    void makeMap() throws IOException {
        cli = Cli.in(folder);
        picture = folder.resolve("our map é.png");
        List<SourceGrid> grids = new ArrayList<>();
        for (int x = 0; x < 5; x++) {
            grids.add(new SourceGrid(new GridId(100 + x), 1, x, 0, SEEN, Grid.filled(GRASS, 0)));
        }
        grids.add(new SourceGrid(
                new GridId(0xc1a7), 1, 5, 0, SEEN + Duration.ofDays(365).toMillis(), Grid.filled(CLAY, 0)));
        grids.add(new SourceGrid(new GridId(200), 2, 0, 0, SEEN, Grid.filled("gfx/tiles/cave", 0)));
        MarkerStyle flag = new MarkerStyle.Flag(0xff0000ff, false);
        MarkerStyle icon = new MarkerStyle.Icon(new ResourceRef("gfx/terobjs/mm/thingwall", 1), 0);
        List<SourceMarker> markers = List.of(
                new SourceMarker(1, 550, 50, HIDEOUT, flag),
                new SourceMarker(1, 590, 90, "Secret well", icon),
                new SourceMarker(1, 20, 50, "Home", flag),
                new SourceMarker(1, 20, 10, ESCAPES, icon));
        Files.createDirectories(cli.defaultMap().getParent());
        try (MapFile map = MapFile.openOrCreate(cli.defaultMap())) {
            map.importFrom(List.of(new InMemorySource("test", grids, markers)), ImportOptions.DEFAULT);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"render", "web", "search"})
    void helpHasAnExample(String command) {
        assertThat(cli.run("map", command, "--help").succeeded().out()).contains("Example:", "  cairn map " + command);
    }

    @Test
    void rendersTheLargestSegmentOnePixelATile() throws IOException {
        JsonObject result = cli.run("map", "render", picture, "--json").json();

        BufferedImage image = ImageIO.read(picture.toFile());
        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(600, 100);
        assertThat(List.of(image.getRGB(20, 50), image.getRGB(550, 50))).containsExactly(colorOf(GRASS), colorOf(CLAY));
        assertThat(result.get("level").getAsInt()).isZero();
        assertThat(result.get("bytes").getAsLong()).isEqualTo(Files.size(picture));
    }

    @Test
    void eachOptionOfRenderShows() throws IOException {
        assertThat(render("--segment", 2, "--level", 2).getWidth()).isEqualTo(25);
        assertThat(render("--markers").getRGB(20, 50)).isEqualTo(0xffff0000);
        assertThat(render("--markers").getRGB(32, 42, 30, 16, null, 0, 30))
                .as("the name")
                .contains(0xffffffff);
        assertThat(render("--markers", "--no-own-markers").getRGB(20, 50)).isEqualTo(colorOf(GRASS));
        assertThat(render().getRGB(499, 0, 2, 1, null, 0, 2)).isNotEqualTo(new int[] {colorOf(GRASS), colorOf(CLAY)});
        assertThat(render("--no-outlines").getRGB(499, 0, 2, 1, null, 0, 2))
                .containsExactly(colorOf(GRASS), colorOf(CLAY));
        assertThat(render("--age").getRGB(20, 50)).isNotEqualTo(colorOf(GRASS));
        BufferedImage news = render("--since", "2025-01-01");
        assertThat(news.getRGB(20, 50)).isNotEqualTo(colorOf(GRASS));
        assertThat(news.getRGB(550, 50)).isEqualTo(colorOf(CLAY));
    }

    @Test
    void hillsAndOverlaysAreDrawnAsAsked() throws IOException {
        Path other = folder.resolve("other.cairn");
        cli.run("map", "import", Cli.FIXTURES.resolve("explored.hmap"), "--map", other)
                .succeeded();
        List<Integer> pictures = new ArrayList<>();
        for (String option : List.of("--shading", "--no-shading", "--overlays", "--overlay=other")) {
            cli.run("map", "render", picture, "--map", other, option).succeeded();
            pictures.add(Arrays.hashCode(Files.readAllBytes(picture)));
        }

        assertThat(pictures.subList(0, 3)).doesNotHaveDuplicates();
        assertThat(pictures.get(3)).isEqualTo(pictures.get(0));
    }

    @Test
    void wrongUsageWritesNothing() {
        cli.run("map", "render", picture, "--level", 17).failed(2, "from 0 to 16");
        cli.run("map", "render", picture, "--since", "last spring").failed(2, "last spring", "2026-12-01");
        cli.run("map", "render", picture, "--since", "7d", "--age").failed(2, "together");
        cli.run("map", "render", picture, "--hide-radius", 5).failed(2, "needs --hide");
        cli.run("map", "render", picture, "--segment", 9).failed(1, "no segment 9");
        cli.run("map", "web", picture, "--hide", "hideout").failed(1, "did you mean \"" + HIDEOUT);
        cli.run("map", "search", " ").failed(2, "blank");
        assertThat(picture).doesNotExist();
    }

    @Test
    void onlyAPictureIsOverwritten() throws IOException {
        Path export = Cli.fixture(folder, "small.hmap");

        cli.run("map", "render", cli.defaultMap()).failed(1, "will not overwrite");
        cli.run("map", "render", export).failed(1, "not a PNG");
        cli.run("map", "web", export).failed(1, "not a folder");
        assertThat(export).hasSameBinaryContentAs(Cli.FIXTURES.resolve("small.hmap"));
    }

    @Test
    void searchListsTheNearestFirstAndKeepsNamesAsText() {
        assertThat(cli.run("map", "search", "CLAY", "--near", " home")
                        .succeeded()
                        .out()
                        .lines()
                        .skip(1))
                .satisfiesExactly(
                        marker -> assertThat(marker)
                                .doesNotContain("\u001b", "\u009b")
                                .endsWith("40 tiles N"),
                        ground -> assertThat(ground).startsWith("Acre clay pit").endsWith("480 tiles E"));

        JsonObject found =
                cli.run("map", "search", "clay", "--limit", 1, "--json").json();
        assertThat(found.get("found").getAsInt()).isEqualTo(2);
        assertThat(found.getAsJsonArray("results").asList())
                .map(row -> row.getAsJsonObject().get("name").getAsString())
                .containsExactly(ESCAPES);
        assertThat(cli.run("map", "search", "lava", "lake").succeeded().out()).contains("No marker or ground");
    }

    @Test
    void hiddenGroundAndOwnMarkersLeaveNothingInASiteWrittenOver() throws IOException {
        Path site = folder.resolve("our site");
        cli.run("map", "web", site).succeeded();
        assertThat(colorsIn(site)).contains(colorOf(CLAY));

        JsonObject result = cli.run(
                        "map",
                        "web",
                        site,
                        "--hide",
                        "тайная HIDEOUT",
                        "--hide-radius",
                        10,
                        "--no-own-markers",
                        "--json")
                .json();

        assertThat(result.get("hiddenSegments").toString()).contains("unplaced");
        assertThat(result.get("hiddenMarkers").getAsInt()).isGreaterThanOrEqualTo(3);
        assertThat(colorsIn(site)).containsOnly(0, colorOf(GRASS));
        assertThat(Files.readString(site.resolve("tiles/index/markers.js"))
                        + Files.readString(site.resolve("tiles/index/ids-0.js")))
                .contains("Clay")
                .doesNotContain("hideout", "Secret", "Home", new GridId(0xc1a7).toString());
    }

    @Test
    void hiddenGroundLeavesNothingInAPictureOrAnExport() throws IOException {
        for (int level : new int[] {0, 3, 8}) {
            BufferedImage image = render("--hide", HIDEOUT, "--markers", "--no-markers", "--level", level);
            assertThat(colorsOf(image)).containsOnly(colorOf(GRASS));
        }
        assertThat(render("--hide", HIDEOUT).getWidth())
                .as("200 tiles reach two grids back, and the hole is wider than that")
                .isLessThanOrEqualTo(300);

        Path export = folder.resolve("shared.hmap");
        cli.run("map", "export", export, "--hide", HIDEOUT, "--hide-radius", 0, "--no-own-markers")
                .succeeded();
        try (InputStream file = Files.newInputStream(export)) {
            file.skipNBytes("Haven Mapfile 1".length());
            assertThat(new String(new InflaterInputStream(file).readAllBytes(), UTF_8))
                    .contains(GRASS, "Clay")
                    .doesNotContain(CLAY, "hideout", "Secret", "Home");
        }
    }

    private BufferedImage render(Object... options) throws IOException {
        cli.run(ObjectArrays.concat(new Object[] {"map", "render", picture}, options, Object.class))
                .succeeded();
        return ImageIO.read(picture.toFile());
    }

    private static int colorOf(String tileset) {
        return Palette.builtIn().ground(tileset).color().argb();
    }

    private static Set<Integer> colorsIn(Path site) throws IOException {
        Set<Integer> colors = new HashSet<>();
        try (Stream<Path> files = Files.walk(site.resolve("tiles"))) {
            for (Path tile :
                    files.filter(file -> file.toString().endsWith(".png")).toList()) {
                colors.addAll(colorsOf(ImageIO.read(tile.toFile())));
            }
        }
        return colors;
    }

    private static Set<Integer> colorsOf(BufferedImage image) {
        return Set.copyOf(
                Ints.asList(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth())));
    }
}
