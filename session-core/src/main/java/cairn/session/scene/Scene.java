package cairn.session.scene;

import java.util.List;
import java.util.Optional;

/**
 * Everything to draw at one tick, with one copy of each grid and object, in a stable order.
 *
 * @param map present when the anchor's base is proved, and the coordinates are then that segment's. Otherwise the scene
 *     holds what the anchor alone sees, in the anchor's own frame.
 */
public record Scene(
        Optional<MappedGround> map, List<SceneGrid> grids, List<SceneObject> objects, List<SceneCharacter> characters) {
    /** The scene behind the login screen. */
    public static final Scene EMPTY = new Scene(Optional.empty(), List.of(), List.of(), List.of());

    public Scene {
        grids = List.copyOf(grids);
        objects = List.copyOf(objects);
        characters = List.copyOf(characters);
    }

    public Optional<SceneCharacter> onScreen() {
        for (SceneCharacter character : characters) {
            if (character.onScreen()) {
                return Optional.of(character);
            }
        }
        return Optional.empty();
    }

    /** Whether the object is the body of one of the {@link #characters}. */
    public boolean isOwn(SceneObject object) {
        for (SceneCharacter character : characters) {
            if (character.objectId() == object.id()) {
                return true;
            }
        }
        return false;
    }

    /**
     * What to add to a position in an earlier scene to name the same ground in this one, so that a camera can stay
     * where it looks. Empty when the two scenes have no live ground in common.
     */
    public Optional<Position> shiftFrom(Scene earlier) {
        for (SceneGrid then : earlier.grids) {
            for (SceneGrid now : grids) {
                if (now.id().equals(then.id())) {
                    return Optional.of(Position.cornerOfGrid(now.x() - then.x(), now.y() - then.y()));
                }
            }
        }
        return Optional.empty();
    }
}
