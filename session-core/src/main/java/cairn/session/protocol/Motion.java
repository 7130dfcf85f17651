package cairn.session.protocol;

/** How an object moves between reports. Speeds are in {@link SessionPoint} units a second. */
public sealed interface Motion {
    Motion STILL = new Still();

    /** Guesses run a little slow, so that the next report moves the object on rather than back. */
    double PACE = 0.9;

    record Still() implements Motion {}

    /**
     * A straight line.
     *
     * @param elapsed the seconds travelled at {@code sinceNanos}
     * @param limit the most seconds that may be assumed without another report
     */
    record Linear(SessionPoint start, int velocityX, int velocityY, double elapsed, double limit, long sinceNanos)
            implements Motion {
        public double secondsAt(long nanos) {
            return Math.min(limit, elapsed + pacedSeconds(sinceNanos, nanos));
        }

        public SessionPoint positionAt(long nanos) {
            double seconds = secondsAt(nanos);
            return start.plus(velocityX * seconds, velocityY * seconds);
        }
    }

    /** Riding or being carried: the object is wherever its target is. */
    record Following(long target) implements Motion {}

    /** Chasing a target, or making for where it was last seen. */
    record Homing(long target, SessionPoint lastSeen, int speed, long sinceNanos) implements Motion {
        SessionPoint positionAt(long nanos, SessionPoint from, SessionPoint goal) {
            double distance = from.distanceTo(goal);
            double travelled = Math.max(0, speed) * pacedSeconds(sinceNanos, nanos);
            if (travelled >= distance) {
                return goal;
            }
            double share = travelled / distance;
            return from.plus(((double) goal.x() - from.x()) * share, ((double) goal.y() - from.y()) * share);
        }
    }

    private static double pacedSeconds(long sinceNanos, long nanos) {
        return Math.max(0, nanos - sinceNanos) * PACE / 1e9;
    }
}
