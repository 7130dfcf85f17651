package cairn.tools.web;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * What Chromium loads before a site's first tile, with an empty cache and no compression, on a screen of 1920 by 1080:
 * {@code FirstTileBench SITE [#LINK]}.
 */
public final class FirstTileBench {
    private FirstTileBench() {}

    public static void main(String[] arguments) throws Exception {
        Path profile = Files.createTempDirectory("cairn-browser");
        try (StaticHost host = new StaticHost(Path.of(arguments[0]));
                Browser browser = new Chromium(profile)) {
            browser.connect();
            browser.open(host.address() + (arguments.length > 1 ? arguments[1] : ""), 1920, 1080, false);
            browser.waitFor("document.body?.dataset.version");
            System.out.println(host.bytesBeforeFirstTile() + " bytes before the first tile");
        } finally {
            MoreFiles.deleteRecursively(profile, RecursiveDeleteOption.ALLOW_INSECURE);
        }
    }
}
