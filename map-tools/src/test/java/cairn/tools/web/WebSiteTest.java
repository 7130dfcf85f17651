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
import cairn.mapfile.grid.Grid;
import cairn.mapfile.marker.MarkerId;
import cairn.mapfile.palette.OverlayTag;
import cairn.mapfile.palette.Palette;
import cairn.mapfile.picture.PictureStyle;
import cairn.mapfile.query.Landscape;
import cairn.mapfile.query.MarkerNames;
import cairn.mapfile.share.Sharing;
import cairn.tools.web.SitePrivacy.Part;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WebSiteTest {
    private static final PictureStyle STYLE = PictureStyle.DEFAULT.withOverlays(EnumSet.allOf(OverlayTag.class));
    private static final Sharing HIDING_HOME = Sharing.DEFAULT.hiding("Secret home", 60);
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

    static WebSite.Result write(MapFile map, Sharing sharing, Path folder) {
        return write(map, SitePrivacy.of(sharing), STYLE, folder);
    }

    private static WebSite.Result write(MapFile map, SitePrivacy privacy, PictureStyle style, Path folder) {
        return siteIn(folder, style).update(map, privacy, ForkJoinPool.commonPool(), Progress.NONE);
    }

    private static WebSite siteIn(Path folder, PictureStyle style) {
        return new WebSite(folder, "Test <b>map</b>", Palette.builtIn(), style, WebSite.Selection.ALL);
    }

    @Test
    void aSecondRunTouchesNothing() throws IOException {
        WebSite.Result first = write(map, Sharing.DEFAULT, site);
        backdate();

        WebSite.Result second = write(map, Sharing.DEFAULT, site);

        assertThat(List.of(second.tilesWritten(), second.tilesKept(), second.tilesRemoved()))
                .containsExactly(0, first.tilesWritten(), 0);
        assertThat(touched()).isEmpty();
    }

    @Test
    void aChangedGridRewritesOnlyTheTilesAboveIt() throws IOException {
        write(map, Sharing.DEFAULT, site);
        backdate();

        new Landscape().seen(SEEN.plusSeconds(1)).grid(1, 1, GRASS).addTo(map);
        write(map, Sharing.DEFAULT, site);

        assertThat(touched())
                .filteredOn(name -> name.endsWith(".png"))
                .containsExactlyInAnyOrder("0_0_0.ground.png", "0_0_0.vlg.png", "1_0_0.ground.png", "1_0_0.vlg.png");
        assertIsLikeAFreshSite(Sharing.DEFAULT);
    }

    @Test
    void aChangeOnATilesEdgeReachesTheTileBesideIt() throws IOException {
        write(map, Sharing.DEFAULT, site);

        new Landscape().seen(SEEN.plusSeconds(1)).grid(0, 0, GRASS).addTo(map);
        write(map, Sharing.DEFAULT, site);

        assertIsLikeAFreshSite(Sharing.DEFAULT);
    }

    @Test
    void anotherStyleIsPaintedAfresh() throws IOException {
        write(map, SitePrivacy.DEFAULT, PictureStyle.DEFAULT.withHillShading(false), site);

        write(map, Sharing.DEFAULT, site);

        assertIsLikeAFreshSite(Sharing.DEFAULT);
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
        assertThat(allText())
                .contains("Ferry", Landscape.idOf(1, 0, 0).toString())
                .doesNotContain("Secret h", "Vault", Landscape.idOf(1, 4, 4).toString());
    }

    @Test
    void hidingClearsAFolderThatWasWrittenWithoutItEvenWithNoIndex() throws IOException {
        write(map, Sharing.DEFAULT, site);
        Files.delete(site.resolve(SegmentEntry.LIST_PATH));
        Files.delete(site.resolve("tiles/2/0_0_0.block.js"));

        assertThat(write(map, HIDING_HOME, site).tilesRemoved()).isPositive();

        assertIsLikeAFreshSite(HIDING_HOME);
        assertThat(site.resolve("tiles/2")).doesNotExist();
    }

    @Test
    void hidingClearsWhatAnInterruptedRunLeft() throws IOException {
        assertThatThrownBy(() -> siteIn(site, STYLE).update(map, SitePrivacy.DEFAULT, Runnable::run, done -> {
                    if (done > 0.8) {
                        throw new CancellationException();
                    }
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(site.resolve("tiles/1/0_1_1.ground.png")).exists();

        write(map, HIDING_HOME, site);

        assertIsLikeAFreshSite(HIDING_HOME);
    }

    @Test
    void aLaterRunGoesOnHidingWhateverBecomesOfTheMarkerUntilToldByName() throws IOException {
        write(map, HIDING_HOME, site);
        Map<String, String> hidden = contents(site);
        MarkerNames.all(map.snapshot(), "Secret home")
                .forEach(each -> map.removeMarker(each.marker().id()));

        assertThat(write(map, Sharing.DEFAULT.withSecrets(), site).remembered()).isTrue();
        assertThat(contents(site)).isEqualTo(hidden);

        write(map, new SitePrivacy(Sharing.DEFAULT, Set.of(), Set.of(), List.of("secret HOME")), STYLE, site);
        assertIsLikeAFreshSite(Sharing.DEFAULT);
    }

    @Test
    void markersThatWereLeftOutStayOutUntilRestored() {
        Set<Part> own = Set.of(Part.OWN_MARKERS);
        write(map, new SitePrivacy(Sharing.DEFAULT, own, Set.of(), List.of()), STYLE, site);

        assertThat(write(map, Sharing.DEFAULT, site).markers()).isZero();
        assertThat(write(map, new SitePrivacy(Sharing.DEFAULT, Set.of(), own, List.of()), STYLE, site)
                        .markers())
                .isEqualTo(3);
    }

    @Test
    void aSecretOfTheMapOutlastsAnotherMapAndAnUndoButNotItsRemoval() {
        MarkerId ferry = MarkerNames.one(map.snapshot(), "Ferry").marker().id();
        map.edit(editor -> editor.addSecret(ferry, 0));
        long grids = write(map, Sharing.DEFAULT, site).grids();

        try (MapFile friends = land().toMap()) {
            assertThat(write(friends, Sharing.DEFAULT, site).grids()).isEqualTo(grids);
        }
        map.undo();
        assertThat(write(map, Sharing.DEFAULT, site).grids()).isEqualTo(grids).isLessThan(49);

        map.edit(editor -> editor.addSecret(ferry, 0));
        map.edit(editor -> editor.removeSecret(ferry));
        assertThat(write(map, Sharing.DEFAULT, site).grids()).isEqualTo(50);
    }

    @Test
    void aRunThatCannotTellWhatWasHiddenIsRefused() throws IOException {
        write(map, HIDING_HOME, site);
        try (MapFile other = new Landscape().grid(0, 0, GRASS).toMap()) {
            assertThatThrownBy(() -> write(other, Sharing.DEFAULT, site)).hasMessageContaining("does not have");
        }
        Files.delete(site.resolve(PrivacyRecord.PATH));

        assertThatThrownBy(() -> write(map, Sharing.DEFAULT, site)).hasMessageContaining("missing or damaged");
    }

    @Test
    void aSecondRunWaitsForTheFirst() throws Exception {
        CompletableFuture<WebSite.Result> second;
        try (FolderLock first = FolderLock.acquire(new SiteFolder(site), Progress.NONE)) {
            first.markUnfinished();
            CountDownLatch waits = new CountDownLatch(3);
            second = CompletableFuture.supplyAsync(() ->
                    siteIn(site, STYLE).update(map, SitePrivacy.DEFAULT, Runnable::run, done -> waits.countDown()));
            waits.await();
            assertThat(files(site)).hasSize(1);
            map.edit(editor -> editor.addSecret(
                    MarkerNames.one(map.snapshot(), "Ferry").marker().id(), 0));
        }
        assertThat(second.get().view().hiddenGrids()).isPositive();
    }

    @Test
    void aLargeSiteIsUpdatedByAreaAndComesOutLikeAFreshOne(@TempDir Path scratch) throws IOException {
        Landscape strip = new Landscape();
        Grid grass = Grid.filled(GRASS, 0);
        for (int i = 0; i < 2100; i++) {
            strip.grid(i / 16 - 40, i % 16, grass);
        }
        List<Consumer<MapFile>> steps = List.of(
                large -> new Landscape()
                        .grid(0, 0, GRASS)
                        .grid(31, 16, Landscape.hills(1))
                        .addTo(large),
                large -> new Landscape().grid(0, 0, GRASS).grid(400, 0, CLAY).addTo(large),
                large -> new Landscape()
                        .seen(SEEN.plusSeconds(1))
                        .grid(31, 16, CLAY)
                        .addTo(large));
        try (MapFile large = strip.toMap()) {
            write(large, Sharing.DEFAULT, site);
            Path untouched = site.resolve("tiles/1/0_-10_0.ground.png");
            byte[] original = Files.readAllBytes(untouched);
            Files.write(untouched, Arrays.copyOf(original, 200));
            for (Consumer<MapFile> step : steps) {
                step.accept(large);
                write(large, Sharing.DEFAULT, site);
            }
            assertThat(untouched)
                    .as("a tile far from the changes, which is not even read")
                    .hasSize(200);
            Files.write(untouched, original);
            write(large, Sharing.DEFAULT, fresh);
            assertThat(contents(site)).isEqualTo(contents(fresh));

            large.undo();
            large.undo();
            write(large, Sharing.DEFAULT, site);
            write(large, Sharing.DEFAULT, scratch);
            assertThat(contents(site)).isEqualTo(contents(scratch));
        }
    }

    @Test
    void kindsAreLabelledInWords() {
        assertThat(MarkerList.labelOf("lilypadlotus", List.of("Lilypad Lotus", "mine", "mine")))
                .isEqualTo("Lilypad Lotus");
        assertThat(MarkerList.labelOf("woodheart", List.of("Heartwood Tree"))).isEqualTo("Heartwood Tree");
        assertThat(MarkerList.labelOf("thingwall", List.of("Tjárn"))).isEqualTo("Thingwall");
    }

    private String allText() throws IOException {
        StringBuilder text = new StringBuilder();
        for (Path file : files(site)) {
            text.append(Files.readString(file, ISO_8859_1));
        }
        return text.toString();
    }

    @Test
    void missingAndTruncatedFilesAreWrittenAgain() throws IOException {
        write(map, Sharing.DEFAULT, site);
        Files.delete(site.resolve("tiles/1/0_0_0.vlg.png"));
        Files.write(site.resolve("index.html"), new byte[0]);
        Path tile = site.resolve("tiles/1/1_0_0.ground.png");
        Files.write(tile, Arrays.copyOf(Files.readAllBytes(tile), 500));

        assertThat(write(map, Sharing.DEFAULT, site).tilesWritten()).isEqualTo(2);

        assertIsLikeAFreshSite(Sharing.DEFAULT);
    }

    @Test
    void otherPeoplesFilesStay() throws IOException {
        write(map, Sharing.DEFAULT, site);
        List<Path> theirs = List.of(
                Files.writeString(site.resolve("CNAME"), "mine"),
                Files.writeString(site.resolve("tiles/2/notes.txt"), "mine"),
                Files.writeString(site.resolve("tiles/2/0_7_7.ground.png"), "mine"),
                Files.copy(site.resolve("tiles/2/0_0_0.ground.png"), site.resolve("tiles/2/copy.png")));

        write(map, HIDING_HOME, site);

        assertThat(theirs).allMatch(Files::exists);
        assertThat(site.resolve("tiles/2/0_0_0.ground.png")).doesNotExist();
    }

    @Test
    void someoneElsesPageIsNotOverwritten() throws IOException {
        Files.writeString(site.resolve("index.html"), "<h1>Our village</h1>");

        assertRefusedUnchanged(Sharing.DEFAULT, "index.html");
    }

    @Test
    void aReplacedTileOfHiddenGroundIsNeitherDeletedNorLeftInSilence() throws IOException {
        write(map, Sharing.DEFAULT, site);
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
