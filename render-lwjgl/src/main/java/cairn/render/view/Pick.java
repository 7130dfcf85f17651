package cairn.render.view;

import cairn.session.scene.Position;
import cairn.session.scene.SceneObject;
import java.util.Optional;

/**
 * What lies under a pixel.
 *
 * @param ground the ground there or, if only an object shows against the sky, the ground under that
 */
public record Pick(Position ground, Optional<SceneObject> object) {}
