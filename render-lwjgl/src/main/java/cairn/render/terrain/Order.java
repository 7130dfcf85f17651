package cairn.render.terrain;

import cairn.mapfile.palette.OverlayTag;
import cairn.render.camera.Projection;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the UI thread wants resident.
 *
 * @param view decides only which cells come first, so another view is no new order
 */
record Order(Land land, Detail detail, Set<OverlayTag> overlays, Projection view) {
    boolean asksTheSameAs(@Nullable Order other) {
        return other != null
                && land.equals(other.land)
                && detail.equals(other.detail)
                && overlays.equals(other.overlays);
    }
}
