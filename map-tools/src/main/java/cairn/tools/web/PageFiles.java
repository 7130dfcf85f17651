package cairn.tools.web;

import cairn.mapfile.internal.file.Bundled;
import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.stream.Stream;

/** The page with its scripts and styles, which are the same in every site. */
final class PageFiles {
    static final String PAGE = "index.html";

    private static final String LEAFLET = "/META-INF/resources/webjars/leaflet/1.9.4/";
    private static final String LEAFLET_LICENCE = "leaflet-licence.txt";
    private static final ImmutableList<String> LINKED = ImmutableList.of(
            "leaflet.css",
            "leaflet.js",
            "cairn.css",
            "cairn-site.js",
            "cairn-links.js",
            "cairn-tiles.js",
            "cairn-markers.js",
            "cairn-bubble.js",
            "cairn-map.js",
            "cairn-search.js",
            "cairn-panel.js");

    private PageFiles() {}

    static List<String> names() {
        return Stream.concat(LINKED.stream(), Stream.of(LEAFLET_LICENCE, PAGE)).toList();
    }

    /** The page links to each file with its version, so that a browser never runs a cached older one. */
    static void writeTo(SiteFolder folder) {
        String page = read(PAGE);
        for (String name : LINKED) {
            String version = folder.writeText(name, read(name.startsWith("leaflet") ? LEAFLET + "dist/" + name : name));
            page = page.replace('"' + name + '"', '"' + name + '?' + version + '"');
        }
        folder.writeText(LEAFLET_LICENCE, read(LEAFLET + "LICENSE"));
        folder.writeText(PAGE, page);
    }

    private static String read(String resource) {
        return Bundled.text(PageFiles.class, resource);
    }
}
