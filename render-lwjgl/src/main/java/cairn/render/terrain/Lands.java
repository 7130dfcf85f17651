package cairn.render.terrain;

import cairn.mapfile.coord.SegmentId;
import cairn.session.scene.MappedGround;
import cairn.session.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives each frame of reference one id, by which its cells are found again when the player comes back to it. */
final class Lands {
    private final List<Land> mapped = new ArrayList<>();
    private long lastId;

    /**
     * The land of a scene.
     *
     * @param sameFrame whether the scene's coordinates name the same ground as those of the last one
     */
    Land of(Scene scene, @Nullable Land last, boolean sameFrame) {
        LiveGrids live = (last == null ? LiveGrids.NONE : last.live()).updatedTo(scene.grids());
        if (scene.map().isEmpty()) {
            boolean stillEmpty = last != null
                    && last.live().spots().isEmpty()
                    && scene.grids().isEmpty();
            boolean goesOn = last != null && last.map().isEmpty() && (sameFrame || stillEmpty);
            return new Land(last != null && goesOn ? last.id() : new SegmentId(++lastId), Optional.empty(), live);
        }
        MappedGround ground = scene.map().get();
        for (int i = 0; i < mapped.size(); i++) {
            MappedGround known = mapped.get(i).map().orElseThrow();
            if (Terrain.isSameSegment(known, ground)) {
                // Members take their snapshots at different moments, and the ground must not go back in time.
                boolean older = ground.snapshot().revision() <= known.snapshot().revision();
                mapped.set(i, new Land(mapped.get(i).id(), Optional.of(older ? known : ground), live));
                return mapped.get(i);
            }
        }
        Land land = new Land(new SegmentId(++lastId), scene.map(), live);
        mapped.add(land);
        return land;
    }
}
