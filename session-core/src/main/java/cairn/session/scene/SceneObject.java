package cairn.session.scene;

import cairn.mapfile.grid.ResourceRef;
import cairn.session.protocol.Kin;
import java.util.Optional;

/**
 * One object, where it is at this tick.
 *
 * @param id the server's id, the same in every session
 * @param facing in radians: 0 is east, growing towards south
 * @param moving also for a rider or a passenger whose carrier moves
 * @param speech what it is saying, or empty
 * @param open whether it is a gate that stands open
 * @param kin who a player is, if the session that sees them knows
 * @param icon the game's minimap icon for it
 */
public record SceneObject(
        long id,
        ObjectType type,
        Position at,
        double facing,
        boolean moving,
        String speech,
        boolean open,
        Optional<Kin> kin,
        Optional<ResourceRef> icon) {
    /** One that is not open, not kin, and has no icon. */
    public SceneObject(long id, ObjectType type, Position at, double facing, boolean moving, String speech) {
        this(id, type, at, facing, moving, speech, false, Optional.empty(), Optional.empty());
    }

    public ObjectKind kind() {
        return type.kind();
    }

    public String resource() {
        return type.resource();
    }

    /** What to call it: a kin's name, or else its type's. */
    public String name() {
        return kin.map(Kin::name).orElse(type.name());
    }
}
