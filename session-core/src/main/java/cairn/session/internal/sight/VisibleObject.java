package cairn.session.internal.sight;

import cairn.session.protocol.GameObject;
import cairn.session.protocol.Motion;
import cairn.session.scene.ObjectKind;
import cairn.session.scene.ObjectType;
import cairn.session.scene.Position;
import cairn.session.scene.SceneObject;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One session's copy of an object. Most objects stand still, so it reuses its scene object from frame to frame. */
public final class VisibleObject {
    private static final int GATE_OPEN = 1;

    private final ObjectCatalog.@Nullable Entry entry;
    private GameObject object;

    private @Nullable SceneObject drawn;
    private Position drawnFrom = Position.ZERO;

    VisibleObject(GameObject object, ObjectCatalog catalog) {
        this.object = object;
        entry = object.virtual()
                ? null
                : object.resource().map(catalog::entryOf).orElse(null);
    }

    /** Takes a later report, unless it makes the object another kind of thing. Returns whether it did. */
    boolean update(GameObject latest) {
        boolean isSameKind = latest.resource().equals(object.resource())
                && latest.virtual() == object.virtual()
                && latest.lifeless() == object.lifeless();
        if (isSameKind) {
            object = latest;
            drawn = null;
        }
        return isSameKind;
    }

    public GameObject object() {
        return object;
    }

    /** False for one that only carries an effect, or whose resource has no name yet. Only the others have a type. */
    public boolean isDrawn() {
        return entry != null;
    }

    public ObjectType type() {
        return Objects.requireNonNull(entry).type();
    }

    public boolean isOpenGate() {
        return type().kind() == ObjectKind.GATE && object.state() == GATE_OPEN;
    }

    /** Where it last stood, in the session's frame. */
    public Position position() {
        return VisibleObjects.inTiles(object.position());
    }

    /** The object in a scene where its session's frame begins at {@code origin}. */
    public SceneObject inScene(VisibleObjects visible, Position origin, long now) {
        ObjectType type = type();
        if (drawn == null
                || !(object.motion() instanceof Motion.Still)
                || object.kinId().isPresent()
                || !isSame(drawn.type(), type)
                || origin.x() != drawnFrom.x()
                || origin.y() != drawnFrom.y()) {
            drawn = new SceneObject(
                    object.id(),
                    type,
                    origin.plus(visible.positionOf(object, now)),
                    object.facing(),
                    object.carrier(visible::find).isMoving(),
                    object.speech(),
                    isOpenGate(),
                    visible.kinOf(object),
                    object.icon());
            drawnFrom = origin;
        }
        return drawn;
    }

    @SuppressWarnings(
            "ReferenceEquality") // a type is replaced at most once, and this runs for every object in every frame
    private static boolean isSame(ObjectType first, ObjectType second) {
        return first == second;
    }
}
