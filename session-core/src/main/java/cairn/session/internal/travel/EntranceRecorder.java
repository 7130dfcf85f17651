package cairn.session.internal.travel;

import static java.util.concurrent.TimeUnit.SECONDS;

import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SessionTile;
import cairn.session.internal.recording.BaseTracker;
import cairn.session.internal.sight.Doorway;
import cairn.session.internal.sight.VisibleObjects;
import cairn.session.protocol.GameObject;
import cairn.session.scene.Position;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Puts an entrance on the map when a character has gone through it.
 *
 * <p>The server never says that one place leads to another, and travel to a hearth looks just like a descent. So all of
 * this must happen, in order: a door is clicked, the character comes near it, the session is re-based, and the matching
 * door of the other side stands beside the character. The two ends are the doors' tiles, which are the same for every
 * character and in both directions.
 */
final class EntranceRecorder {
    /** In tiles. Generous, since the last reports of the walk may have been lost. */
    private static final double NEAR = 10;

    private static final long WALK_PATIENCE = SECONDS.toNanos(120);
    private static final long BASE_PATIENCE = SECONDS.toNanos(60);

    /** Once the ground of the far side is on the map, its objects have come too, or will in this time. */
    private static final long OBJECT_PATIENCE = SECONDS.toNanos(5);

    private final VisibleObjects visible;
    private final BaseTracker tracker;
    private @Nullable Crossing crossing;

    private static final class Crossing {
        final Doorway door;
        final Place place;
        final int frame;
        /** Objects outlast a re-base until the server removes them, and these must not pass for the far side. */
        final Set<Long> doorsOnNearSide;

        long deadline;
        boolean cameNear;
        boolean isThrough;

        Crossing(Doorway door, Place place, int frame, Set<Long> doorsOnNearSide, long deadline) {
            this.door = door;
            this.place = place;
            this.frame = frame;
            this.doorsOnNearSide = doorsOnNearSide;
            this.deadline = deadline;
        }
    }

    EntranceRecorder(VisibleObjects visible, BaseTracker tracker) {
        this.visible = visible;
        this.tracker = tracker;
    }

    void doorClicked(Doorway door, long now) {
        Set<Long> doorsInSight =
                Doorway.allIn(visible).stream().map(Doorway::objectId).collect(Collectors.toSet());
        crossing = placeOf(door)
                .map(place -> new Crossing(door, place, tracker.frameNumber(), doorsInSight, now + WALK_PATIENCE))
                .orElse(null);
        tick(now);
    }

    /** The character was told to do something else. That does not undo a crossing that it has already made. */
    void forget() {
        if (crossing != null && !crossing.isThrough) {
            crossing = null;
        }
    }

    boolean awaitsFarSide() {
        return crossing != null && crossing.isThrough;
    }

    void tick(long now) {
        if (crossing == null) {
            return;
        }
        Position here = visible.ownPosition(now).map(VisibleObjects::inTiles).orElse(null);
        if (here == null || tracker.map().isEmpty() || now - crossing.deadline >= 0) {
            crossing = null;
        } else if (crossing.frame == tracker.frameNumber()) {
            crossing.cameNear |= here.distanceTo(crossing.door.at()) <= NEAR;
        } else if (!crossing.cameNear) {
            crossing = null;
        } else {
            lookForFarSide(crossing, here, now);
        }
    }

    private void lookForFarSide(Crossing made, Position here, long now) {
        if (!made.isThrough) {
            made.isThrough = true;
            made.deadline = now + BASE_PATIENCE;
        }
        if (tracker.base().isEmpty()) {
            return;
        }

        Stream<Doorway> candidates = Doorway.allIn(visible).stream()
                .filter(door -> !made.doorsOnNearSide.contains(door.objectId()) && made.door.canLeadTo(door));
        Optional<Doorway> farSide = Doorway.nearest(candidates, here, NEAR);
        if (farSide.isEmpty()) {
            made.deadline = now + Math.min(made.deadline - now, OBJECT_PATIENCE);
        }
        // The door's own grid may be confirmed long after those that gave the base.
        Optional<Place> farEnd = farSide.flatMap(this::placeOf);
        if (farEnd.isPresent()) {
            tracker.recordEntrance(made.place, farEnd.get());
        }
        if (farEnd.isPresent() || visible.carrier().filter(GameObject::isMoving).isPresent()) {
            crossing = null;
        }
    }

    private Optional<Place> placeOf(Doorway door) {
        return tracker.placeOf(new SessionTile(door.at().tileX(), door.at().tileY()));
    }
}
