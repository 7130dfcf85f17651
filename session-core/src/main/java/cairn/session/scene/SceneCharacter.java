package cairn.session.scene;

import java.util.List;

/**
 * One of the player's own characters. Its body is the scene's object with the id {@code objectId}.
 *
 * @param route the points that it has yet to walk through, as far as they lie in this scene; empty unless it is walking
 */
public record SceneCharacter(
        String account,
        String name,
        long objectId,
        Position at,
        boolean onScreen,
        boolean selected,
        List<Position> route) {
    public SceneCharacter {
        route = List.copyOf(route);
    }

    /** One that is not walking a route. */
    public SceneCharacter(String account, String name, long objectId, Position at, boolean onScreen, boolean selected) {
        this(account, name, objectId, at, onScreen, selected, List.of());
    }
}
