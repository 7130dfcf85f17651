package cairn.render.terrain;

import static java.util.Comparator.comparingLong;

import cairn.mapfile.coord.SegmentId;
import cairn.session.scene.MappedGround;
import cairn.session.scene.Scene;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;

/** Gives each frame of reference one id, by which its cells are found again when the player comes back to it. */
final class Lands {
    /** The newest snapshot seen of each segment. */
    private final Map<SegmentId, MappedGround> mapped = new HashMap<>();

    private long lastId;

    /**
     * The land of a scene.
     *
     * @param sameFrame whether the scene's coordinates name the same ground as those of the last one
     */
    Land of(Scene scene, Land last, boolean sameFrame) {
        LiveGrids live = last.live().updatedTo(scene.grids());
        if (scene.map().isEmpty()) {
            boolean goesOn = last.map().isEmpty() && (sameFrame || live.equals(last.live()));
            return new Land(goesOn ? last.id() : new SegmentId(++lastId), Optional.empty(), live);
        }
        MappedGround ground = scene.map().get();
        if (last.map().equals(scene.map())) {
            return new Land(last.id(), last.map(), live);
        }
        SegmentId id = mapped.entrySet().stream()
                .filter(known -> known.getValue().isSameSegmentAs(ground))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElseGet(() -> new SegmentId(++lastId));
        // Members take their snapshots at different moments, and the ground must not go back in time.
        MappedGround newest = mapped.merge(
                id,
                ground,
                BinaryOperator.maxBy(comparingLong(one -> one.snapshot().revision())));
        return new Land(id, Optional.of(newest), live);
    }
}
