package cairn.session.protocol;

import cairn.mapfile.grid.ResourceRef;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.LongFunction;

/**
 * A tree, an animal or a character, as last reported.
 *
 * @param id the server's, the same in every session
 * @param resource what it is; empty until the server has said
 * @param position where it last stood; while it moves, see {@link #positionAt}
 * @param facing in radians from east, growing towards south
 * @param speech what it is saying, or nothing
 * @param health in quarters: 4 is undamaged
 * @param virtual whether it is only there to carry an effect
 * @param state the first byte of its resource's state, or 0; for a gate, 1 is open
 * @param lifeless whether its pose shows it to be dead, knocked out or a mannequin
 * @param kinId a player's number on this session's kin list
 */
public record GameObject(
        long id,
        Optional<ResourceRef> resource,
        SessionPoint position,
        double facing,
        Motion motion,
        Optional<ResourceRef> icon,
        String speech,
        int health,
        boolean virtual,
        int state,
        boolean lifeless,
        OptionalInt kinId) {
    public static final String PLAYER_BODY = "gfx/borka/body";

    /** A rider on a horse on a boat is three deep; a longer chain is a loop. */
    private static final int LONGEST_CHAIN = 8;

    /** An undamaged object that faces east and has nothing more to it. */
    public static GameObject of(long id, String resource, SessionPoint position, Motion motion) {
        return new GameObject(
                id,
                Optional.of(new ResourceRef(resource, 1)),
                position,
                0,
                motion,
                Optional.empty(),
                "",
                4,
                false,
                0,
                false,
                OptionalInt.empty());
    }

    /** Whether it moves by itself. For a rider, ask its {@link #carrier}. */
    public boolean isMoving() {
        return motion instanceof Motion.Linear || motion instanceof Motion.Homing;
    }

    /**
     * Where it is at a reading of the connector's ticker.
     *
     * @param others finds the object that this one follows or chases
     */
    public SessionPoint positionAt(long nanos, LongFunction<Optional<GameObject>> others) {
        GameObject carrier = carrier(others);
        if (carrier.motion instanceof Motion.Homing homing) {
            SessionPoint goal = others.apply(homing.target())
                    .map(target -> target.ownPositionAt(nanos))
                    .orElse(homing.lastSeen());
            return homing.positionAt(nanos, carrier.position, goal);
        }
        return carrier.ownPositionAt(nanos);
    }

    /** The horse or the boat that it goes with, or else itself. */
    public GameObject carrier(LongFunction<Optional<GameObject>> others) {
        GameObject carrier = this;
        for (int i = 0; i < LONGEST_CHAIN && carrier.motion instanceof Motion.Following following; i++) {
            carrier = others.apply(following.target()).orElse(carrier);
        }
        return carrier;
    }

    private SessionPoint ownPositionAt(long nanos) {
        return motion instanceof Motion.Linear linear ? linear.positionAt(nanos) : position;
    }
}
