package cairn.tools.web;

import cairn.mapfile.share.Sharing;
import com.google.common.collect.Sets;
import java.util.List;
import java.util.Set;

/**
 * What one run asks to leave out of a site. The folder remembers it, and later runs leave it out too, until one names it
 * in {@code restored} or {@code revealed}.
 *
 * @param sharing the places to hide
 * @param revealed names of markers that an earlier run hid
 */
public record SitePrivacy(Sharing sharing, Set<Part> omitted, Set<Part> restored, List<String> revealed) {
    /** Leaves out the map's secrets, and whatever earlier runs left out. */
    public static final SitePrivacy DEFAULT = of(Sharing.DEFAULT);

    /** What can be left out everywhere. The names are stored in the folder. */
    public enum Part {
        MARKERS,
        OWN_MARKERS,
        OVERLAYS,
        /** The site was limited to some segments, so a run must name its segments or restore this. */
        OTHER_SEGMENTS
    }

    public SitePrivacy {
        omitted = Sets.immutableEnumSet(omitted);
        restored = Sets.immutableEnumSet(restored);
        revealed = List.copyOf(revealed);
    }

    public static SitePrivacy of(Sharing sharing) {
        return new SitePrivacy(sharing, Set.of(), Set.of(), List.of());
    }
}
