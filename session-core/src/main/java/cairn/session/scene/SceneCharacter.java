package cairn.session.scene;

/** One of the player's own characters. Its body is the scene's object with the id {@code objectId}. */
public record SceneCharacter(
        String account, String name, long objectId, Position at, boolean onScreen, boolean selected) {}
