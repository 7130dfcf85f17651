package cairn.session.internal.member;

import cairn.mapfile.grid.ResourceRef;
import cairn.session.protocol.GameObject;
import cairn.session.protocol.Motion;
import cairn.session.scene.ObjectKind;
import cairn.session.scene.Position;
import cairn.session.scene.SceneObject;
import org.jspecify.annotations.Nullable;

/** One session's copy of an object. Most objects stand still, so it keeps the scene's form from frame to frame. */
public final class VisibleObject {
    private final GameObject object;

    // Kept here, so that a frame need not reach into the object for them.
    private final boolean visible;
    private final boolean still;

    private @Nullable SceneObject drawn;
    private Position drawnFrom = Position.ZERO;

    public VisibleObject(GameObject object) {
        this.object = object;
        visible = !object.virtual() && object.resource().isPresent();
        still = object.motion() instanceof Motion.Still;
    }

    public GameObject object() {
        return object;
    }

    public boolean isVisible() {
        return visible;
    }

    /** The object in a scene where its session's frame begins at {@code origin}. */
    public SceneObject inScene(VisibleObjects seer, Position origin, long now) {
        if (drawn == null || !still || origin.x() != drawnFrom.x() || origin.y() != drawnFrom.y()) {
            String resource = object.resource().map(ResourceRef::name).orElse("");
            drawn = new SceneObject(
                    object.id(),
                    drawn == null ? ObjectKind.of(resource) : drawn.kind(),
                    resource,
                    origin.plus(seer.positionOf(object, now)),
                    object.facing(),
                    object.isMoving(),
                    object.speech());
            drawnFrom = origin;
        }
        return drawn;
    }
}
