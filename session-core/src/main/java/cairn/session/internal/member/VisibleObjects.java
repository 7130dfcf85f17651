package cairn.session.internal.member;

import static java.util.concurrent.TimeUnit.SECONDS;

import cairn.session.protocol.Event;
import cairn.session.protocol.GameObject;
import cairn.session.protocol.Motion;
import cairn.session.protocol.SessionPoint;
import cairn.session.scene.Position;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The objects that one session sees, its own character among them. Positions are in the session's frame. */
public final class VisibleObjects {
    /** The server does not answer an order. One that has shown no result for this long is taken to have none. */
    private static final long ORDER_PATIENCE = SECONDS.toNanos(3);

    private static final double ARRIVED_WITHIN = SessionPoint.PER_TILE / 16.0;
    private static final double LONGEST_UNSEEN_WALK = 30.0 * SessionPoint.PER_TILE;

    private final Map<Long, VisibleObject> objects = new LinkedHashMap<>();
    private Event.@Nullable ViewChanged view;
    private Optional<GameObject> body = Optional.empty();
    private @Nullable SessionPoint destination;
    private long orderExpires;

    public void look(Event.ViewChanged newView) {
        view = newView;
        body = view.player().isPresent() ? find(view.player().getAsLong()) : Optional.empty();
    }

    /** Whether this is the character, standing farther from where it was than it could have walked. */
    public boolean isJump(GameObject object, long now) {
        if (!isCharacter(object.id()) || !(object.motion() instanceof Motion.Still)) {
            return false;
        }
        return body.filter(before -> before.position().distanceTo(object.position()) > reachOf(before, now))
                .isPresent();
    }

    public void see(GameObject object) {
        objects.put(object.id(), new VisibleObject(object));
        if (isCharacter(object.id())) {
            body = Optional.of(object);
        }
    }

    public void lose(long id) {
        objects.remove(id);
        if (isCharacter(id)) {
            body = Optional.empty();
        }
    }

    /** By id, in the order that they came into view. */
    public Map<Long, VisibleObject> objects() {
        return Collections.unmodifiableMap(objects);
    }

    public Optional<GameObject> find(long id) {
        return Optional.ofNullable(objects.get(id)).map(VisibleObject::object);
    }

    public OptionalLong characterId() {
        return view == null ? OptionalLong.empty() : view.player();
    }

    /** Where the character is or, while its body is missing, where the server says to look. */
    public Optional<SessionPoint> ownPosition(long now) {
        return view == null
                ? Optional.empty()
                : Optional.of(body.map(own -> own.positionAt(now, this::find)).orElse(view.centre()));
    }

    public Position positionOf(GameObject object, long now) {
        return inTiles(object.positionAt(now, this::find));
    }

    void expectWalk(SessionPoint target, long now) {
        destination = target;
        orderExpires = now + ORDER_PATIENCE;
    }

    /** Not walking, and not about to. */
    boolean isStanding(long now) {
        return body.filter(own -> !own.isMoving())
                .filter(own -> destination == null
                        || now - orderExpires >= 0
                        || own.position().distanceTo(destination) <= ARRIVED_WITHIN)
                .isPresent();
    }

    static Position inTiles(SessionPoint point) {
        return new Position(point.tileX(), point.tileY());
    }

    /** Reports of a walk may have been lost, and so may all those of a short one. */
    private static double reachOf(GameObject body, long now) {
        if (body.motion() instanceof Motion.Linear walk) {
            double seconds = walk.elapsed() + (now - walk.sinceNanos()) / 1e9 + 1;
            return LONGEST_UNSEEN_WALK
                    + body.position().distanceTo(walk.start())
                    + seconds * Math.hypot(walk.velocityX(), walk.velocityY());
        }
        return body.motion() instanceof Motion.Still ? LONGEST_UNSEEN_WALK : Double.POSITIVE_INFINITY;
    }

    private boolean isCharacter(long id) {
        return characterId().isPresent() && characterId().getAsLong() == id;
    }
}
