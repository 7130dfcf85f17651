package cairn.testkit.server.rules;

import cairn.testkit.world.TileAccess;

/** How somebody moves. It is asked again at every step, so it may change during a walk. */
public interface Gait {
    boolean canEnter(TileAccess access);

    /** In tiles for each real second. */
    double pace(TileAccess access);
}
