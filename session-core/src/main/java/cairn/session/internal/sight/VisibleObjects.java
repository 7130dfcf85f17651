package cairn.session.internal.sight;

import cairn.session.protocol.Event;
import cairn.session.protocol.GameObject;
import cairn.session.protocol.Kin;
import cairn.session.protocol.Motion;
import cairn.session.protocol.SessionPoint;
import cairn.session.scene.ObjectKind;
import cairn.session.scene.Position;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The objects that one session sees, its own character among them. Positions are in the session's frame. */
public final class VisibleObjects {
    /** In 1024ths of a tile. Reports of a walk this long may all have been lost, so only a longer one is a teleport. */
    private static final double LONGEST_UNSEEN_WALK = 30.0 * SessionPoint.PER_TILE;

    private final ObjectCatalog catalog;
    private final Map<Long, VisibleObject> objects = new LinkedHashMap<>();
    private final Map<Long, VisibleObject> possibleThreats = new LinkedHashMap<>();
    private final Map<Integer, Kin> kin = new LinkedHashMap<>();
    private Event.@Nullable ViewChanged view;
    private Optional<GameObject> body = Optional.empty();

    public VisibleObjects(ObjectCatalog catalog) {
        this.catalog = catalog;
    }

    /** Takes the events that are about the view or the kin list, and ignores others. */
    public void receive(Event event) {
        if (event instanceof Event.ViewChanged changed) {
            view = changed;
            body = view.player().isPresent() ? find(view.player().getAsLong()) : Optional.empty();
        } else if (event instanceof Event.KinChanged changed) {
            kin.put(changed.kin().id(), changed.kin());
        } else if (event instanceof Event.KinRemoved removed) {
            kin.remove(removed.id());
        }
    }

    /** Whether this is the character, standing farther from where it was than it could have walked. */
    public boolean isTeleport(GameObject object, long now) {
        if (!isCharacter(object.id()) || !(object.motion() instanceof Motion.Still)) {
            return false;
        }
        return body.filter(before -> before.position().distanceTo(object.position()) > reachOf(before, now))
                .isPresent();
    }

    public void put(GameObject object) {
        if (isCharacter(object.id())) {
            body = Optional.of(object);
        }
        // Nearly all reports are of a movement, and a crew that walks together gets one for each pair of members.
        VisibleObject known = objects.get(object.id());
        if (known != null && known.update(object)) {
            return;
        }
        var seen = new VisibleObject(object, catalog);
        objects.put(object.id(), seen);
        if (seen.isDrawn()
                && !object.lifeless()
                && (seen.type().kind() == ObjectKind.PLAYER || seen.type().dangerous())) {
            possibleThreats.put(object.id(), seen);
        } else {
            possibleThreats.remove(object.id());
        }
    }

    public void remove(long id) {
        objects.remove(id);
        possibleThreats.remove(id);
        if (isCharacter(id)) {
            body = Optional.empty();
        }
    }

    public void clearKin() {
        kin.clear();
    }

    public List<Kin> kin() {
        return List.copyOf(kin.values());
    }

    public Optional<Kin> kinOf(GameObject object) {
        return object.kinId().isPresent()
                ? Optional.ofNullable(kin.get(object.kinId().getAsInt()))
                : Optional.empty();
    }

    /** By id, in the order that they came into view. */
    public Map<Long, VisibleObject> objects() {
        return Collections.unmodifiableMap(objects);
    }

    /** The players and the dangerous animals that are on their feet. */
    public Collection<VisibleObject> possibleThreats() {
        return Collections.unmodifiableCollection(possibleThreats.values());
    }

    public Optional<GameObject> find(long id) {
        return Optional.ofNullable(objects.get(id)).map(VisibleObject::object);
    }

    public OptionalLong characterId() {
        return view == null ? OptionalLong.empty() : view.player();
    }

    /** What moves when the character is sent somewhere: its horse, its boat, or its own body. */
    public Optional<GameObject> carrier() {
        return body.map(own -> own.carrier(this::find));
    }

    /** Where the character is or, while its body is missing, where the server says to look. */
    public Optional<SessionPoint> ownPosition(long now) {
        return view == null
                ? Optional.empty()
                : Optional.of(body.map(own -> own.positionAt(now, this::find)).orElse(view.centre()));
    }

    public static Position inTiles(SessionPoint point) {
        return new Position(point.tileX(), point.tileY());
    }

    Position positionOf(GameObject object, long now) {
        return inTiles(object.positionAt(now, this::find));
    }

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
