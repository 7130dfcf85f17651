package cairn.tools.web;

import static cairn.mapfile.query.Landscape.CLAY;
import static cairn.mapfile.query.Landscape.GRASS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import cairn.mapfile.MapFile;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.palette.Palette;
import cairn.mapfile.query.Landscape;
import cairn.mapfile.share.Sharing;
import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayInputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The site as a visitor meets it, in a real browser. */
class BrowserTest {
    private static final String MARKUP = "</script><img src=x onerror=\"window.ran=1\">\u2028&amp;'`${x}";
    private static final String SETTLED = "document.querySelector('.leaflet-tile-loaded')"
            + " && !document.querySelector('.leaflet-tile:not(.leaflet-tile-loaded), .leaflet-zoom-anim, .leaflet-pan-anim')"
            + " && [...document.querySelectorAll('.leaflet-tile')].every(tile => tile.style.opacity === '1')";

    private static Browser browser;
    private Path site;

    @AutoClose
    private final MapFile map = new Landscape()
            .hills(-3, 2)
            .flag("Ferry", -120, 40)
            .flag(MARKUP, 100, 100)
            .icon("Tjárn", "thingwall", 200, -200)
            .inSegment(2)
            .grid(-1, -1, CLAY)
            .grid(0, -1, GRASS)
            .icon("Deep mine", "mine", -30, -40)
            .toMap();

    @BeforeAll
    static void startBrowser(@TempDir Path profile) throws Exception {
        assumeTrue(Browser.onPath().isPresent(), "chromium is not on the PATH");
        browser = Browser.start(Browser.onPath().orElseThrow(), profile);
    }

    @AfterAll
    static void stopBrowser() {
        if (browser != null) {
            browser.close();
        }
    }

    @BeforeEach
    void writeSite(@TempDir Path folder) {
        site = folder.resolve("our map #1");
        WebSiteTest.write(map, Sharing.DEFAULT, site);
    }

    @AfterEach
    void nothingWentWrong() {
        assertThat(browser.errors).isEmpty();
    }

    @Test
    void worksFromAFolderAndKeepsNamesAsText() throws Exception {
        openOnDesktop("");

        assertThat(browser.requests)
                .anyMatch(url -> url.contains(".ground.png"))
                .allMatch(url -> url.startsWith(site.toUri().toString()) || url.startsWith("data:"));
        assertThat(browser.texts("#title")).containsExactly("Test <b>map</b>");
        assertThat(browser.texts("#segments option")).hasSize(2);
        assertThat(browser.texts(".marker .name")).containsExactlyInAnyOrder("Ferry", MARKUP, "Tjárn");

        search("onerror");
        browser.click("#results button");
        browser.waitFor("document.querySelector('.spot')");

        assertThat(browser.texts(".spot strong, #results .name")).containsExactly(MARKUP, MARKUP);
        assertThat(browser.evaluate("window.ran ?? 0").getAsInt()).isZero();
    }

    @Test
    void worksFromASubfolderOfAWebHost() throws Exception {
        HttpServer host = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        host.createContext("/maps/", exchange -> {
            String path = exchange.getRequestURI().getPath().substring("/maps/".length());
            byte[] body = Files.readAllBytes(site.resolve(path.isEmpty() ? "index.html" : path));
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        });
        host.start();
        try {
            String address = "http://127.0.0.1:" + host.getAddress().getPort() + "/maps/";
            browser.open(address, 1000, 700, false);
            browser.waitFor(SETTLED);

            assertThat(browser.texts(".marker")).hasSize(3);
            assertThat(browser.requests).allMatch(url -> url.startsWith(address) || url.startsWith("data:"));
        } finally {
            host.stop(0);
        }
    }

    @Test
    void overlaysAndKindsOfMarkerSwitchOff() throws Exception {
        openOnDesktop("");
        assertThat(browser.texts("img[src*=vlg]")).isNotEmpty();

        browser.click("#overlays button");
        browser.click("#kinds button");

        assertThat(browser.texts("img[src*=vlg]")).isEmpty();
        assertThat(browser.texts(".marker .name")).containsExactly("Tjárn");
        assertThat(browser.texts("#results .name")).containsExactly("Tjárn", "Deep mine");
    }

    @Test
    void theWheelZoomsByFractions() throws Exception {
        openOnDesktop("#at=" + Landscape.idOf(1, 0, 0) + ",5,5&zoom=0");

        browser.call(
                "Input.dispatchMouseEvent",
                Map.of("type", "mouseWheel", "x", 600, "y", 300, "deltaX", 0, "deltaY", -30));

        browser.waitFor("/zoom=0\\.\\d/.test(location.hash)");
    }

    @Test
    void aLinkLeadsToTheSameGroundAfterItsSegmentIsMergedAway() throws Exception {
        openOnDesktop("");
        search("DEEP");
        browser.click("#results button");
        browser.waitFor("document.querySelector('.spot a')");
        String link = browser.evaluate("document.querySelector('.spot a').hash").getAsString();
        assertThat(browser.texts(".spot span")).containsExactly("x -30, y -40");

        new Landscape()
                .grid(Landscape.idOf(1, 2, 2), 0, 0, Grid.filled(GRASS, 0))
                .grid(Landscape.idOf(2, -1, -1), 1, 0, Grid.filled(CLAY, 0))
                .addTo(map);
        assertThat(WebSiteTest.write(map, Sharing.DEFAULT, site).segments()).isEqualTo(1);
        openOnDesktop(link);

        assertThat(browser.texts(".spot strong, .spot span")).containsExactly("Deep mine", "x 370, y 260");
        assertThat(browser.texts("#coordinates").get(0)).contains("grid 3, 2");
        assertThat(colorAt(470, 375))
                .isEqualTo(Palette.builtIn().ground(CLAY).color().rgb());
        assertThat(colorAt(600, 375))
                .isEqualTo(Palette.builtIn().ground(GRASS).color().rgb());
    }

    @Test
    void aLinkToUnknownGroundSaysSo() throws Exception {
        openOnDesktop("#at=00000000000000ff,1,1&zoom=oops");

        assertThat(browser.texts("#notice").get(0)).contains("not on this map");
    }

    @Test
    void onAPhoneThePanelFitsAndGetsOutOfTheWay() throws Exception {
        browser.open(site.resolve("index.html").toUri().toString(), 360, 640, true);
        browser.waitFor(SETTLED);
        String panel = "document.querySelector('#panel').getBoundingClientRect()";
        assertThat(browser.evaluate("document.documentElement.scrollWidth").getAsInt())
                .isEqualTo(360);
        assertThat(browser.evaluate(panel + ".right").getAsInt()).isLessThan(360);
        assertThat(browser.evaluate(panel + ".bottom").getAsInt()).isLessThan(80);

        search("tjarn");
        browser.click("#results button");
        browser.waitFor("document.querySelector('.spot')");

        assertThat(browser.texts(".spot strong")).containsExactly("Tjárn");
        assertThat(browser.evaluate(panel + ".bottom").getAsInt()).isLessThan(80);
    }

    private void openOnDesktop(String hash) throws Exception {
        browser.open(site.resolve("index.html").toUri() + hash, 1000, 700, false);
        browser.waitFor(SETTLED);
    }

    private static void search(String text) throws Exception {
        browser.click("#search");
        browser.type(text);
        browser.waitFor("document.querySelectorAll('#results button').length === 1");
    }

    private static int colorAt(int x, int y) throws Exception {
        String png =
                browser.call("Page.captureScreenshot", Map.of()).get("data").getAsString();
        return ImageIO.read(new ByteArrayInputStream(Base64.getDecoder().decode(png)))
                        .getRGB(x, y)
                & 0xffffff;
    }
}
