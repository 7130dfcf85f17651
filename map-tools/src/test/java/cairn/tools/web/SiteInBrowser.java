package cairn.tools.web;

import static cairn.mapfile.query.Landscape.CLAY;
import static cairn.mapfile.query.Landscape.GRASS;
import static cairn.mapfile.query.Landscape.idOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import cairn.mapfile.MapFile;
import cairn.mapfile.coord.Place;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.palette.Palette;
import cairn.mapfile.query.Landscape;
import cairn.mapfile.share.Sharing;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The site as a visitor meets it. Each browser has a subclass. Tests go over HTTP unless they say otherwise. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class SiteInBrowser {
    private static final String MARKUP = "</script><img src=x onerror=\"window.ran=1\">\u2028&amp;'`${x}";
    private static final String SETTLED = "document.body?.dataset.version"
            + " && !document.querySelector('.leaflet-tile:not(.leaflet-tile-loaded), .leaflet-zoom-anim, .leaflet-pan-anim')"
            + " && [...document.querySelectorAll('.leaflet-tile')].every(tile => tile.style.opacity === '1')";

    private Browser browser;
    private MapFile map;
    private Path site;
    private StaticHost host;

    abstract Browser launch(Path profile) throws IOException;

    @BeforeAll
    void startBrowser(@TempDir Path profile) throws Exception {
        browser = launch(profile);
        browser.connect();
    }

    @AfterAll
    void stopBrowser() {
        if (browser != null) {
            browser.close();
        }
    }

    @BeforeEach
    void writeSite(@TempDir Path folder) throws IOException {
        map = new Landscape()
                .hills(-3, 2)
                .flag("Ferry", -120, 40)
                .flag(MARKUP, 100, 100)
                .icon("Tjárn", "thingwall", 200, -200)
                .inSegment(2)
                .grid(-1, -1, CLAY)
                .grid(0, -1, GRASS)
                .icon("Deep mine", "mine", -30, -40)
                .toMap();
        site = folder.resolve("our map #1");
        host = new StaticHost(site);
        rewrite();
    }

    @AfterEach
    void nothingWentWrong() throws Exception {
        List<String> errors = List.copyOf(browser.errors);
        browser.navigate("about:blank");
        host.close();
        map.close();
        assertThat(errors).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void keepsNamesAsTextAndGoesBackFromAPick(boolean fromFolder) throws Exception {
        open(fromFolder ? site.resolve(WebSite.PAGE).toUri().toString() : host.address());
        String overview = hash();
        assertThat(browser.texts("#title")).containsExactly("Test <b>map</b>");
        assertThat(browser.texts("#segments option"))
                .containsExactly("Surface · 36 grids", "Surface with Deep mine · 2 grids");
        assertThat(browser.texts(".marker .name")).containsExactlyInAnyOrder("Ferry", MARKUP, "Tjárn");

        pick("onerror");
        assertThat(browser.texts(".spot strong")).containsExactly(MARKUP);
        assertThat(browser.evaluate("window.ran ?? 0").getAsInt()).isZero();

        browser.evaluate("history.back()");
        browser.waitFor("!document.querySelector('.spot') && " + SETTLED);
        assertThat(hash()).isEqualTo(overview);
    }

    @Test
    void searchRanksNamesAndReachesAllMatches() throws Exception {
        Landscape pits = new Landscape().grid(0, 0, GRASS).icon("Old clay", "pit", 1, 1);
        for (int i = 0; i < 100; i++) {
            pits.flag("Clay Pit", i, 7);
        }
        pits.inSegment(2).grid(0, -1, GRASS).flag("Clay", 5, -5).addTo(map);
        rewrite();
        open(host.address());

        search("clay");
        assertThat(browser.texts("#results .name")).hasSize(60).startsWith("Clay", "Clay Pit");
        browser.pressDown();
        assertThat(browser.texts("#results :focus .name")).containsExactly("Clay");
        browser.click("#more");
        assertThat(browser.texts("#results .name")).hasSize(102).endsWith("Old clay");

        search("lag");
        assertThat(browser.texts("#found")).containsExactly("0 markers");
    }

    @Test
    void switchesHideThingsButNotFromTheSearchAndAPickClearsIt() throws Exception {
        open(host.address());
        assertThat(browser.texts("img[src*=vlg]")).isNotEmpty();
        pick("ferry");

        browser.click("#overlays button");
        browser.click("#kinds button");
        browser.waitFor("!document.querySelector('.spot')");
        assertThat(browser.texts("img[src*=vlg]")).isEmpty();
        assertThat(browser.texts("#results .name")).containsExactly("Tjárn", "Deep mine");

        search("onerror");
        assertThat(browser.texts("#results small").get(0)).startsWith("switched off");
        browser.click("#results button", 2);
        browser.waitFor("document.querySelector('.spot') && " + SETTLED);
        assertThat(browser.texts(".spot strong")).containsExactly(MARKUP);
        assertThat(browser.texts("#results .name")).hasSize(4);
        assertThat(browser.texts(".marker .name")).contains("Ferry");
    }

    @Test
    void aLinkOpensOnItsOwnMarkerAfterItsSegmentIsMergedAwayDespiteTheCache() throws Exception {
        new Landscape()
                .inSegment(2)
                .grid(-1, -1, CLAY)
                .flag("Same tile", -30, -40)
                .addTo(map);
        rewrite();
        open(host.address());
        pick("DEEP");
        String link = browser.evaluate("document.querySelector('.spot a').href").getAsString();
        assertThat(browser.texts(".spot span")).containsExactly("x -30, y -40");

        browser.navigate("about:blank");
        new Landscape()
                .grid(idOf(1, 2, 2), 0, 0, Grid.filled(GRASS, 0))
                .grid(idOf(2, -1, -1), 1, 0, Grid.filled(CLAY, 0))
                .addTo(map);
        rewrite();
        open(link);

        assertThat(browser.texts(".spot strong, .spot span")).containsExactly("Deep mine", "x 370, y 260");
        BufferedImage screen = browser.screenshot();
        assertThat(screen.getRGB(470, 375)).isEqualTo(colorOf(CLAY));
        assertThat(screen.getRGB(600, 375)).isEqualTo(colorOf(GRASS));
    }

    @Test
    void aReloadShowsNothingThatHasBeenHiddenSince() throws Exception {
        open(host.address() + "#at=" + idOf(1, 2, -2) + ",0,0&zoom=0");
        int ground = browser.screenshot().getRGB(510, 400);

        WebSiteTest.write(map, Sharing.DEFAULT.hiding("Tjárn", 50), site);
        browser.evaluate("(delete document.body.dataset.version, history.replaceState(null, '', '#at=" + idOf(1, -3, -2)
                + ",500,0&zoom=0'), setTimeout(() => location.reload()))");
        browser.waitFor(SETTLED);

        assertThat(browser.texts(".marker .name, #results .name")).isNotEmpty().doesNotContain("Tjárn");
        assertThat(browser.screenshot().getRGB(510, 400)).isEqualTo(0xff12161d).isNotEqualTo(ground);
    }

    @Test
    void anOpenPageKeepsALinkToUnknownGroundAndFollowsItWhenThatArrives() throws Exception {
        String link = "#at=" + idOf(1, 3, 0) + ",50,50&zoom=1&pin";
        open(host.address() + link);
        assertThat(browser.texts("#notice").get(0)).contains("not on this map");
        assertThat(hash()).isEqualTo(link);

        new Landscape().grid(2, 0, GRASS).grid(3, 0, CLAY).flag("News", 350, 50).addTo(map);
        rewrite();
        browser.waitFor("document.querySelector('.spot') && " + SETTLED);

        assertThat(browser.texts(".spot strong")).containsExactly("News");
        assertThat(browser.screenshot().getRGB(470, 400)).isEqualTo(colorOf(CLAY));
    }

    @Test
    void anOpenPageInAFolderShowsChangedGroundInPlace() throws Exception {
        open(site.resolve(WebSite.PAGE).toUri() + "#at=" + idOf(1, 0, -2) + ",50,50&zoom=1");
        String before = hash();

        new Landscape().seen(Landscape.SEEN.plusSeconds(1)).grid(0, -2, CLAY).addTo(map);
        rewrite();

        browser.await("the clay", () -> browser.screenshot().getRGB(500, 350) == colorOf(CLAY));
        assertThat(hash()).isEqualTo(before);
    }

    @Test
    void aClickOnAnEntranceGoesToTheCaveWhichLiesUnderItsSurface() throws Exception {
        Landscape land = new Landscape().seen(Landscape.SEEN.plusSeconds(1)).grid(-3, -3, CLAY);
        land.inSegment(3)
                .grid(7, 7, "gfx/tiles/mine")
                .inSegment(4)
                .grid(0, 0, "gfx/tiles/nil")
                .addTo(map);
        map.edit(editor -> editor.addEntrance(new Place(idOf(1, -2, -3), 50, 50), new Place(idOf(3, 7, 7), 50, 50)));
        rewrite();
        open(host.address());
        assertThat(browser.texts("#segments option, #interiors")).hasSize(4).contains("Show 1 interior");

        browser.click(".marker .entrance");
        browser.waitFor(
                "document.querySelector('.spot button') && document.querySelector('.surface img') && " + SETTLED);

        assertThat(browser.texts(".spot span, .spot button")).containsExactly("x 750, y 750", "Go to Surface");
        assertThat(browser.evaluate("view.map.getZoom()").getAsDouble()).isEqualTo(0.5);
        BufferedImage screen = browser.screenshot();
        assertThat(screen.getRGB(400, 390) >> 16 & 0xff)
                .as("the red of the dimmed clay, west of the cave")
                .isCloseTo((int) (0.8 * (colorOf(CLAY) >> 16 & 0xff)), within(3));
    }

    @Test
    void tilesMeetWithNoSeamAtAnyZoomAndLittleLoadsBeforeTheFirst() throws Exception {
        map.close();
        map = new Landscape().square(-12, 11, GRASS).toMap();
        rewrite();
        for (String zoom : List.of("0.5", "-0.7")) {
            open(host.address() + "#at=" + idOf(1, 0, 0) + ",-7,3&zoom=" + zoom);

            int[] pixels = browser.screenshot().getRGB(360, 10, 560, 600, null, 0, 560);
            assertThat(Arrays.stream(pixels).distinct())
                    .as("colours, which scaling may round by a step")
                    .allMatch(color -> Math.abs((color & 0xff) - (colorOf(GRASS) & 0xff)) <= 2);
        }
        assertThat(host.bytesBeforeFirstTile()).isBetween(100_000, 300_000);

        browser.wheelAt(600, 300, -30);
        browser.waitFor("/zoom=-0\\.[1-6]/.test(location.hash) && " + SETTLED);
        browser.click("#whole-map");
        browser.waitFor("/zoom=-1\\.\\d/.test(location.hash)");
    }

    @Test
    void onAPhoneTargetsAreLargeAndBubblesWhollyInSight() throws Exception {
        browser.open(host.address() + "#at=" + idOf(1, 0, 0) + ",0,0&zoom=0", 360, 640, true);
        browser.waitFor(SETTLED);
        for (int[] spot : new int[][] {{5, 75}, {355, 330}}) {
            browser.evaluate("void view.map.closePopup()");
            browser.waitFor("!document.querySelector('.spot')");
            browser.clickAt(spot[0], spot[1], 1);
            browser.waitFor("document.querySelector('.spot') && (box => box.left >= 0 && box.right <= 360"
                    + " && box.top >= document.querySelector('#panel').getBoundingClientRect().bottom)"
                    + "(document.querySelector('.leaflet-popup').getBoundingClientRect()) && " + SETTLED);
        }
        browser.click("#toggle");

        assertThat(browser.evaluate("[...document.querySelectorAll('button, a, input, select, .marker')]"
                                + ".filter(each => each.offsetWidth > 0 && Math.min(each.offsetWidth, each.offsetHeight) < 44)"
                                + ".map(each => each.outerHTML)")
                        .getAsJsonArray())
                .isEmpty();
        assertThat(browser.evaluate("document.documentElement.scrollWidth").getAsInt())
                .isEqualTo(360);
        pick("tjarn");
        assertThat(browser.texts(".spot strong, #drawer:not([hidden])")).containsExactly("Tjárn");
    }

    private void rewrite() {
        WebSiteTest.write(map, Sharing.DEFAULT, site);
    }

    private void open(String url) throws Exception {
        browser.open(url, 1000, 700, false);
        browser.waitFor(SETTLED);
    }

    private String hash() throws Exception {
        return browser.evaluate("location.hash").getAsString();
    }

    private void search(String text) throws Exception {
        browser.click("#search");
        browser.evaluate("document.querySelector('#search').select()");
        browser.type(text);
    }

    private void pick(String text) throws Exception {
        search(text);
        browser.click("#results button");
        browser.waitFor("document.querySelector('.spot') && location.hash.includes('&pin=') && " + SETTLED);
    }

    private static int colorOf(String tileset) {
        return Palette.builtIn().ground(tileset).color().argb();
    }
}
