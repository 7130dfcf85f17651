package cairn.tools.web;

import static cairn.mapfile.query.Landscape.CLAY;
import static cairn.mapfile.query.Landscape.GRASS;
import static cairn.mapfile.query.Landscape.SEEN;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cairn.mapfile.MapFile;
import cairn.mapfile.Progress;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.palette.OverlayTag;
import cairn.mapfile.palette.Palette;
import cairn.mapfile.picture.PictureStyle;
import cairn.mapfile.query.Landscape;
import cairn.mapfile.share.Sharing;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WebSiteTest {
    private static final PictureStyle STYLE = PictureStyle.DEFAULT.withOverlays(EnumSet.allOf(OverlayTag.class));
    private static final Sharing HIDING_HOME = Sharing.EVERYTHING.hiding("Secret home", 60);
    private static final FileTime LONG_AGO = FileTime.fromMillis(1_000_000_000_000L);

    @TempDir
    private Path site;

    @TempDir
    private Path fresh;

    @AutoClose
    private final MapFile map = land().toMap();

    /** Home lies on a grid that is alone in its tile, and in the cave that is all of segment 2. */
    private static Landscape land() {
        Landscape land =
                new Landscape().hills(-2, 4).flag("Secret home", 450, 450).flag("Ferry", 5, 5);
        return land.inSegment(2).grid(0, 0, CLAY).flag("Secret home", 5, 5).inSegment(1);
    }

    static WebSite.Report write(MapFile map, Sharing sharing, Path folder) {
        return write(map, sharing, STYLE, folder, Progress.NONE);
    }

    private static WebSite.Report write(
            MapFile map, Sharing sharing, PictureStyle style, Path folder, Progress progress) {
        return new WebSite(sharing.applyTo(map.snapshot()), "Test <b>map</b>", Palette.builtIn(), style)
                .writeTo(folder, ForkJoinPool.commonPool(), progress);
    }

    @Test
    void aSecondRunTouchesNothing() throws IOException {
        WebSite.Report first = write(map, Sharing.EVERYTHING, site);
        backdate();

        WebSite.Report second = write(map, Sharing.EVERYTHING, site);

        assertThat(second).isEqualTo(new WebSite.Report(2, 50, 3, 0, first.tilesWritten(), 0));
        assertThat(touched()).isEmpty();
    }

    @Test
    void aChangedGridRewritesOnlyTheTilesAboveIt() throws IOException {
        write(map, Sharing.EVERYTHING, site);
        backdate();

        new Landscape().seen(SEEN.plusSeconds(1)).grid(1, 1, GRASS).addTo(map);
        write(map, Sharing.EVERYTHING, site);

        assertThat(touched())
                .containsExactlyInAnyOrder(
                        "cairn-data.js",
                        "tiles.txt",
                        "0_0_0.ground.png",
                        "0_0_0.vlg.png",
                        "1_0_0.ground.png",
                        "1_0_0.vlg.png");
        assertIsLikeAFreshSite(Sharing.EVERYTHING);
    }

    @Test
    void aChangeOnATilesEdgeReachesTheTileBesideIt() throws IOException {
        write(map, Sharing.EVERYTHING, site);

        new Landscape().seen(SEEN.plusSeconds(1)).grid(0, 0, GRASS).addTo(map);
        write(map, Sharing.EVERYTHING, site);

        assertIsLikeAFreshSite(Sharing.EVERYTHING);
    }

    @Test
    void anotherStyleIsPaintedAfresh() throws IOException {
        write(map, Sharing.EVERYTHING, PictureStyle.DEFAULT.withHillShading(false), site, Progress.NONE);

        write(map, Sharing.EVERYTHING, site);

        assertIsLikeAFreshSite(Sharing.EVERYTHING);
    }

    @Test
    void noByteDependsOnHiddenGround() throws IOException {
        try (MapFile other = land().grid(4, 4, CLAY)
                .grid(3, 4, CLAY)
                .icon("Vault", "chest", 440, 440)
                .toMap()) {
            write(other, HIDING_HOME, site);
        }

        assertIsLikeAFreshSite(HIDING_HOME);
        assertThat(Files.readString(site.resolve("cairn-data.js")))
                .contains("Ferry", Landscape.idOf(1, 3, 3).toString())
                .doesNotContain("Secret", "Vault", Landscape.idOf(1, 4, 4).toString());
    }

    @Test
    void hidingClearsAFolderThatWasWrittenWithoutItEvenWithNoLedger() throws IOException {
        write(map, Sharing.EVERYTHING, site);
        Files.delete(site.resolve(Ledger.FILE));

        assertThat(write(map, HIDING_HOME, site).tilesRemoved()).isPositive();

        assertIsLikeAFreshSite(HIDING_HOME);
        assertThat(site.resolve("tiles/2")).doesNotExist();
    }

    @Test
    void hidingClearsWhatAnInterruptedRunLeft() throws IOException {
        write(map, HIDING_HOME, site);
        Map<String, String> clean = contents(site);
        WebSite leaky = new WebSite(Sharing.EVERYTHING.applyTo(map.snapshot()), "", Palette.builtIn(), STYLE);
        assertThatThrownBy(() -> leaky.writeTo(site, Runnable::run, done -> {
                    if (done > 0.8) {
                        throw new CancellationException();
                    }
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(contents(site)).isNotEqualTo(clean);

        write(map, HIDING_HOME, site);

        assertThat(contents(site)).isEqualTo(clean);
    }

    @Test
    void missingAndTruncatedFilesAreWrittenAgain() throws IOException {
        write(map, Sharing.EVERYTHING, site);
        Files.delete(site.resolve("tiles/1/0_0_0.vlg.png"));
        Files.write(site.resolve("index.html"), new byte[0]);
        Path tile = site.resolve("tiles/1/1_0_0.ground.png");
        Files.write(tile, Arrays.copyOf(Files.readAllBytes(tile), 500));

        assertThat(write(map, Sharing.EVERYTHING, site).tilesWritten()).isEqualTo(2);

        assertIsLikeAFreshSite(Sharing.EVERYTHING);
    }

    @Test
    void otherPeoplesFilesStay() throws IOException {
        write(map, Sharing.EVERYTHING, site);
        List<Path> theirs = List.of(
                Files.writeString(site.resolve("CNAME"), "mine"),
                Files.writeString(site.resolve("tiles/2/notes.txt"), "mine"),
                Files.writeString(site.resolve("tiles/2/0_7_7.ground.png"), "mine"),
                Files.copy(site.resolve("tiles/2/0_0_0.ground.png"), site.resolve("tiles/2/copy.png")));
        Path ledger = site.resolve(Ledger.FILE);
        Files.writeString(ledger, Files.readString(ledger).replace("tiles/2/0_0_0.ground.png", "CNAME"));

        write(map, HIDING_HOME, site);

        assertThat(theirs).allMatch(Files::exists);
        assertThat(site.resolve("tiles/2/0_0_0.ground.png")).doesNotExist();
    }

    @Test
    void someoneElsesPageIsNotOverwritten() throws IOException {
        Files.writeString(site.resolve("index.html"), "<h1>Our village</h1>");

        assertRefusedUnchanged(Sharing.EVERYTHING, "index.html");
    }

    @Test
    void aReplacedTileOfHiddenGroundIsNeitherDeletedNorLeftInSilence() throws IOException {
        write(map, Sharing.EVERYTHING, site);
        Path tile = site.resolve("tiles/2/0_0_0.ground.png");
        Files.writeString(tile, Files.readString(tile, ISO_8859_1).replace(SiteFolder.STAMP, ""), ISO_8859_1);

        assertRefusedUnchanged(HIDING_HOME, "0_0_0.ground.png");
    }

    private void assertRefusedUnchanged(Sharing sharing, String culprit) throws IOException {
        Map<String, String> before = contents(site);
        assertThatThrownBy(() -> write(map, sharing, site))
                .isInstanceOf(MapException.class)
                .hasMessageContaining(culprit + " is in the way");
        assertThat(contents(site)).isEqualTo(before);
    }

    private void assertIsLikeAFreshSite(Sharing sharing) throws IOException {
        write(map, sharing, fresh);
        assertThat(contents(site)).isEqualTo(contents(fresh));
    }

    private void backdate() throws IOException {
        for (Path file : files(site)) {
            Files.setLastModifiedTime(file, LONG_AGO);
        }
    }

    private List<String> touched() throws IOException {
        return files(site).stream()
                .filter(file -> file.toFile().lastModified() != LONG_AGO.toMillis())
                .map(file -> file.getFileName().toString())
                .toList();
    }

    private static Map<String, String> contents(Path folder) throws IOException {
        Map<String, String> hashes = new TreeMap<>();
        for (Path file : files(folder)) {
            hashes.put(
                    folder.relativize(file).toString(),
                    Hashing.sha256().hashBytes(Files.readAllBytes(file)).toString());
        }
        return hashes;
    }

    private static List<Path> files(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile).toList();
        }
    }
}
