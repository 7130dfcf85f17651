package cairn.render.settings;

import cairn.mapfile.palette.OverlayTag;
import com.google.common.collect.ImmutableSet;
import java.util.Locale;
import java.util.Set;

/** Something drawn over the ground that the player can switch off. */
public enum Layer {
    CLAIMS("Claims", OverlayTag.CLAIM),
    VILLAGES("Villages", OverlayTag.VILLAGE),
    PROVINCES("Provinces", OverlayTag.PROVINCE, OverlayTag.REALM),
    MARKERS("Markers"),
    NAMES("Names"),
    MINIMAP("Minimap"),
    TIPS("Tips for beginners");

    private final String label;
    private final String settingName = "show." + name().toLowerCase(Locale.ROOT);
    private final ImmutableSet<OverlayTag> overlays;

    Layer(String label, OverlayTag... overlays) {
        this.label = label;
        this.overlays = ImmutableSet.copyOf(overlays);
    }

    public String label() {
        return label;
    }

    Set<OverlayTag> overlays() {
        return overlays;
    }

    String settingName() {
        return settingName;
    }
}
