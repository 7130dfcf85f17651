package cairn.session.internal.travel;

import cairn.mapfile.resource.Footprint;
import cairn.session.internal.planning.Blocker;
import cairn.session.internal.sight.VisibleObject;
import cairn.session.internal.sight.VisibleObjects;
import cairn.session.protocol.GameObject;
import cairn.session.protocol.Motion;
import cairn.session.scene.ObjectKind;
import cairn.session.scene.Position;
import com.google.common.collect.EvictingQueue;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/**
 * The objects that one walk must go round. Walls and buildings are kept after they leave sight, or a walker would pace
 * for ever between the two ends of a long palisade.
 */
final class BlockerMemory {
    /** In tiles. A remembered object this near that is not in sight has gone. */
    private static final double SURELY_IN_SIGHT = 30;

    private static final double FORGET_BEYOND = 250;
    private static final int BUMPS_KEPT = 64;

    /** Stands for whatever stopped a walk where no known footprint did. It is put just ahead of the character. */
    private static final Footprint UNKNOWN_OBJECT = Footprint.box(0.35, -0.25, 0.75, 0.25);

    private final Map<Long, Blocker> structures = new LinkedHashMap<>();
    private final Queue<Blocker> bumps = EvictingQueue.create(BUMPS_KEPT);

    /** Takes note of what is in sight now, and returns all that blocks. */
    List<Blocker> update(VisibleObjects visible, Position here) {
        structures.entrySet().removeIf(entry -> {
            double distance = entry.getValue().at().distanceTo(here);
            return distance < SURELY_IN_SIGHT
                    || distance > FORGET_BEYOND
                    || visible.objects().containsKey(entry.getKey());
        });
        List<Blocker> blockers = new ArrayList<>(bumps);
        long ownCarrier = visible.carrier().map(GameObject::id).orElse(-1L);
        for (VisibleObject seen : visible.objects().values()) {
            if (blocks(seen) && seen.object().id() != ownCarrier) {
                ObjectKind kind = seen.type().kind();
                var blocker = new Blocker(
                        seen.type().footprint(), seen.position(), seen.object().facing(), kind);
                if (kind == ObjectKind.WALL || kind == ObjectKind.GATE || kind == ObjectKind.BUILDING) {
                    structures.put(seen.object().id(), blocker);
                } else {
                    blockers.add(blocker);
                }
            }
        }
        blockers.addAll(structures.values());
        return blockers;
    }

    void noteBump(Position stoppedAt, Position headingFor) {
        Position way = headingFor.minus(stoppedAt);
        bumps.add(new Blocker(UNKNOWN_OBJECT, stoppedAt, Math.atan2(way.y(), way.x()), ObjectKind.OTHER));
    }

    /** One that moves will be elsewhere by the time that the walker gets there. */
    private static boolean blocks(VisibleObject seen) {
        return seen.isDrawn()
                && !seen.type().footprint().isEmpty()
                && seen.object().motion() instanceof Motion.Still
                && !seen.isOpenGate();
    }
}
