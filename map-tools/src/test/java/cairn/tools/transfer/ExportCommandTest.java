package cairn.tools.transfer;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.ImportOptions;
import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.source.InMemorySource;
import cairn.mapfile.source.SourceGrid;
import cairn.mapfile.source.SourceMarker;
import cairn.mapfile.store.SqliteResCache;
import cairn.tools.Cli;
import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportCommandTest {
    private static final Instant LONG_AGO = Instant.parse("2020-01-01T12:00:00Z");
    private static final Instant LATELY = Instant.parse("2020-06-01T12:00:00Z");

    @TempDir
    Path folder;

    private Cli cli;
    private Path out;

    /** Grids 1 to 9 lie in a row, of which 8 and 9 were seen lately, and 10 lies apart. */
    @BeforeEach
    void setUp() {
        cli = Cli.in(folder);
        out = folder.resolve("öut put.hmap");
        List<SourceGrid> grids = IntStream.rangeClosed(1, 10)
                .mapToObj(id -> new SourceGrid(
                        new GridId(id),
                        id / 10,
                        id,
                        0,
                        (id == 8 || id == 9 ? LATELY : LONG_AGO).toEpochMilli(),
                        Grid.filled("gfx/tiles/grass", id)))
                .toList();
        MarkerStyle flag = new MarkerStyle.Flag(-1, true);
        MarkerStyle icon = new MarkerStyle.Icon(new ResourceRef("gfx/terobjs/mm/burrow", 1), 0);
        List<SourceMarker> markers = List.of(
                new SourceMarker(0, 250, 50, "Home", flag),
                new SourceMarker(0, 950, 50, "Burrow", icon),
                new SourceMarker(1, 1050, 50, "Cave", flag));
        importAt(
                LONG_AGO,
                grids.stream()
                        .filter(grid -> grid.time() < LATELY.toEpochMilli())
                        .toList(),
                markers);
        importAt(LATELY, grids, List.of());
    }

    private void importAt(Instant now, List<SourceGrid> grids, List<SourceMarker> markers) {
        try (MapFile map = MapFile.open(
                SqliteResCache.openOrCreate(cli.defaultMap()), Clock.fixed(now, ZoneOffset.UTC), Runnable::run)) {
            map.importFrom(List.of(new InMemorySource("row", grids, markers)), ImportOptions.DEFAULT);
        }
    }

    private MapSnapshot export(String options) {
        cli.run(Stream.concat(
                                Stream.of("map", "export", out),
                                Splitter.on(' ').omitEmptyStrings().splitToStream(options))
                        .toArray())
                .succeeded();
        return Cli.read(out);
    }

    private static String contents(MapSnapshot map) {
        Stream<String> grids = LongStream.rangeClosed(1, 10)
                .filter(id -> map.locate(new GridId(id)).isPresent())
                .mapToObj(Long::toString);
        return Stream.concat(
                        grids, map.markers().stream().map(each -> each.marker().name()))
                .collect(joining(" "));
    }

    @ParameterizedTest
    @CsvSource({
        "'', 1 2 3 4 5 6 7 8 9 10 Home Burrow Cave",
        "--segment 2, 10 Cave",
        "--around hOME --radius 60, 1 2 3 Home",
        "--since 2020-03-01, 1 2 7 8 9",
        "--no-markers --segment 2, 10",
        "--no-own-markers, 1 2 3 4 5 6 7 8 9 10 Burrow",
        "--hide home --hide-radius 60, 5 6 7 8 9 Burrow"
    })
    void filters(String options, String expected) {
        assertThat(contents(export(options))).isEqualTo(expected);
    }

    @Test
    void aNewMarkerOnOldGroundBringsItsGridUnlessThatIsHidden() {
        cli.run("map", "markers", "add", "Well", "--at", "310,5").succeeded();

        assertThat(contents(export("--since 1h"))).isEqualTo("1 2 3 4 Well");
        cli.run("map", "export", out, "--since", "1h", "--hide", "Home").failed(1, "nothing to export");
        assertThat(contents(Cli.read(out))).endsWith("Well");
    }

    @Test
    void theOldestFormatDropsOnlyTheShowInWorldFlag() {
        assertThat(export("").markers().get(0).marker().style()).isEqualTo(new MarkerStyle.Flag(-1, true));
        assertThat(export("--oldest").markers().get(0).marker().style()).isEqualTo(new MarkerStyle.Flag(-1, false));
    }

    @Test
    void aMistakeWritesNothing() {
        cli.run("map", "export", out, "--around", "Home").failed(2, "--radius");
        cli.run("map", "export", out, "--around", "Home", "--radius", "-1").failed(2, "negative");
        cli.run("map", "export", out, "--since", "soon").failed(2, "2026-12-01");
        cli.run("map", "export", out, "--segment", "7").failed(1, "no segment 7");
        cli.run("map", "export", out, "--hide", "Hom").failed(1, "Home");
        cli.run("map", "export", folder.resolve("no/such.hmap")).failed(1, "no such file or folder");
        cli.run("map", "export", folder).failed(1, "folder");

        assertThat(folder.toFile().list()).containsExactly("home");
    }

    @Test
    void overwritesNeitherTheMapNorAnyFileButAnExport() throws IOException {
        Path map = cli.defaultMap();
        byte[] before = Files.readAllBytes(map);
        Path copy = Files.write(folder.resolve("other.cairn"), before);

        for (Path target : List.of(
                map,
                map.resolveSibling("../maps/main.cairn-wal"),
                Files.createSymbolicLink(folder.resolve("soft.hmap"), map),
                Files.createLink(folder.resolve("hard.hmap"), map),
                copy)) {
            cli.run("map", "export", target).failed(1, "will not overwrite");
        }

        assertThat(map).hasBinaryContent(before);
        assertThat(copy).hasBinaryContent(before);
    }
}
