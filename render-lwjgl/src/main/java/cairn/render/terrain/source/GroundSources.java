package cairn.render.terrain.source;

import static java.util.Comparator.comparingLong;

import cairn.mapfile.coord.SegmentId;
import cairn.session.scene.MappedGround;
import cairn.session.scene.Scene;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;

/** Gives each coordinate system a lasting id, so that its resident cells are reused when the player returns to it. */
public final class GroundSources {
    /** The newest snapshot seen of each segment. */
    private final Map<SegmentId, MappedGround> mapped = new HashMap<>();

    private long lastId;

    /**
     * The ground of a scene.
     *
     * @param sameFrame whether the scene's coordinates name the same ground as those of the last one
     */
    public GroundSource of(Scene scene, GroundSource last, boolean sameFrame) {
        LiveGrids live = last.live().updatedTo(scene.grids());
        if (scene.map().isEmpty()) {
            boolean continues = last.map().isEmpty() && (sameFrame || live.equals(last.live()));
            return new GroundSource(continues ? last.id() : new SegmentId(++lastId), Optional.empty(), live);
        }
        MappedGround ground = scene.map().get();
        if (last.map().equals(scene.map())) {
            return new GroundSource(last.id(), last.map(), live);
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
        return new GroundSource(id, Optional.of(newest), live);
    }
}
