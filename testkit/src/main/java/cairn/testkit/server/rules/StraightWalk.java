package cairn.testkit.server.rules;

import cairn.session.internal.wire.Nanos;

/**
 * A straight line under way.
 *
 * @param seconds how long all of it takes, in real time
 * @param onArrival run if the walker gets all the way
 */
public record StraightWalk(WorldPoint from, WorldPoint to, long began, double seconds, Runnable onArrival) {
    public double secondsDone(long now) {
        return Math.min(seconds, (double) (now - began) / Nanos.SECOND);
    }

    public WorldPoint at(long now) {
        return from.towards(to, secondsDone(now) / seconds);
    }

    public int velocityX() {
        return (int) Math.round((double) (to.x() - from.x()) / seconds);
    }

    public int velocityY() {
        return (int) Math.round((double) (to.y() - from.y()) / seconds);
    }

    public double facing() {
        return StrictMath.atan2((double) (to.y() - from.y()), (double) (to.x() - from.x()));
    }
}
