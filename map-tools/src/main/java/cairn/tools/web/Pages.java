package cairn.tools.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.mapfile.internal.file.Bundled;
import com.google.common.collect.ImmutableMap;

/** The site's text files. */
final class Pages {
    private static final String LEAFLET = "/META-INF/resources/webjars/leaflet/1.9.4/";

    /** The files that are the same in every site, each with the resource that it is copied from. */
    static final ImmutableMap<String, String> FIXED = ImmutableMap.of(
            "leaflet.js", LEAFLET + "dist/leaflet.js",
            "leaflet.css", LEAFLET + "dist/leaflet.css",
            "leaflet-licence.txt", LEAFLET + "LICENSE",
            "cairn.css", "cairn.css",
            "cairn-map.js", "cairn-map.js",
            "cairn-panel.js", "cairn-panel.js",
            "index.html", "index.html");

    private Pages() {}

    static String read(String resource) {
        return Bundled.text(Pages.class, resource);
    }

    /** The text under a comment that marks the file as Cairn's. */
    static byte[] stamped(String name, String text) {
        String comment =
                name.endsWith(".html") ? "<!-- " + SiteFolder.STAMP + " -->" : "/* " + SiteFolder.STAMP + " */";
        return (comment + "\n" + text).getBytes(UTF_8);
    }
}
