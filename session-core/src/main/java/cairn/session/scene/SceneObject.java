package cairn.session.scene;

/**
 * One object, where it is at this tick.
 *
 * @param id the server's id, the same in every session
 * @param facing in radians: 0 is east, growing towards south
 * @param speech what it is saying, or empty
 */
public record SceneObject(
        long id, ObjectKind kind, String resource, Position at, double facing, boolean moving, String speech) {}
