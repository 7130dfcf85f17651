package cairn.testkit.server.rules;

import cairn.session.internal.wire.Nanos;

/**
 * A straight line under way.
 *
 * @param pace in tiles for each real second
 * @param onEnd run when the walker arrives or is stopped
 */
public record StraightWalk(WorldPoint from, WorldPoint to, long began, double pace, Gait gait, Runnable onEnd) {
    /** How long all of it takes, in real time. */
    public double seconds() {
        return from.tilesTo(to) / pace;
    }

    public double secondsDone(long now) {
        return Math.min(seconds(), (double) (now - began) / Nanos.SECOND);
    }

    public WorldPoint at(long now) {
        return from.towards(to, secondsDone(now) / seconds());
    }

    public int velocityX() {
        return (int) Math.round((double) (to.x() - from.x()) / seconds());
    }

    public int velocityY() {
        return (int) Math.round((double) (to.y() - from.y()) / seconds());
    }

    public double facing() {
        return StrictMath.atan2((double) (to.y() - from.y()), (double) (to.x() - from.x()));
    }
}
