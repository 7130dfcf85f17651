package cairn.tools.web;

import cairn.mapfile.palette.OverlayTag;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The one file that the page always fetches afresh, and asks for again to learn of changes. It is written last.
 *
 * @param version changes with anything on the site
 * @param hides whether the folder has a {@link PrivacyRecord}, so that its loss is noticed
 */
record SiteRoot(
        String title,
        String version,
        String markersVersion,
        @Nullable Long firstSegment,
        int idShards,
        boolean hides,
        int tileSize,
        int blockSize,
        Map<String, String> overlays) {
    static final String PATH = "cairn-data.js";

    /** The label of each overlay layer. */
    static Map<String, String> overlayLabels() {
        Map<String, String> labels = new LinkedHashMap<>();
        for (OverlayTag tag : OverlayTag.values()) {
            labels.put(tag.gameTag(), tag.displayName());
        }
        return labels;
    }
}
