package cairn.render.view;

import cairn.session.scene.Position;
import cairn.session.scene.SceneObject;
import java.util.Optional;

/**
 * What lies under a pixel.
 *
 * @param ground the ground there, which for an object is the ground behind it; if only sky is, the ground under the object
 * @param onObject where the pointer touches the object, seen from above, which tells a house's doors apart; with no object,
 *     the same as {@code ground}
 */
public record Pick(Position ground, Optional<SceneObject> object, Position onObject) {}
