package cairn.testkit.server;

import cairn.session.wire.Nanos;

/**
 * A straight line under way.
 *
 * @param seconds how long all of it takes, in real time
 * @param onArrival run if the walker gets all the way
 */
record Walk(Spot from, Spot to, long began, double seconds, Runnable onArrival) {
    double secondsDone(long now) {
        return Math.min(seconds, (double) (now - began) / Nanos.SECOND);
    }

    Spot at(long now) {
        return from.towards(to, secondsDone(now) / seconds);
    }

    int velocityX() {
        return (int) Math.round((double) (to.x() - from.x()) / seconds);
    }

    int velocityY() {
        return (int) Math.round((double) (to.y() - from.y()) / seconds);
    }

    double facing() {
        return StrictMath.atan2((double) (to.y() - from.y()), (double) (to.x() - from.x()));
    }
}
