package cairn.render.terrain.stream;

import cairn.mapfile.palette.OverlayTag;
import cairn.render.camera.Projection;
import cairn.render.terrain.geometry.LevelOfDetail;
import cairn.render.terrain.source.GroundSource;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the UI thread wants resident.
 *
 * @param view decides only which cells come first, so it is ignored when requests are compared
 */
public record CellRequest(GroundSource source, LevelOfDetail detail, Set<OverlayTag> overlays, Projection view) {
    boolean needsSameCellsAs(@Nullable CellRequest other) {
        return other != null
                && source.equals(other.source)
                && detail.equals(other.detail)
                && overlays.equals(other.overlays);
    }
}
