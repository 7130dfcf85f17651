package cairn.mapfile.picture;

import cairn.mapfile.palette.OverlayTag;
import com.google.common.collect.Sets;
import java.util.Set;

/**
 * What is drawn on top of the ground's colours.
 *
 * @param outlines borders between tilesets and, at level 0, cliffs
 * @param hillShading light from the north-west
 */
public record PictureStyle(boolean outlines, boolean hillShading, Set<OverlayTag> overlays) {
    public static final PictureStyle DEFAULT = new PictureStyle(true, true, Set.of());

    public PictureStyle {
        overlays = Sets.immutableEnumSet(overlays);
    }

    public PictureStyle withHillShading(boolean drawn) {
        return new PictureStyle(outlines, drawn, overlays);
    }

    public PictureStyle withOverlays(Set<OverlayTag> drawn) {
        return new PictureStyle(outlines, hillShading, drawn);
    }
}
