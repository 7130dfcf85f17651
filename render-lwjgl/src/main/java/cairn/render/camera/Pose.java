package cairn.render.camera;

/**
 * A camera's position, given relative to the point that it looks at.
 *
 * @param heading the way that it looks, in radians: 0 is east, growing towards south
 * @param pitch how far below the horizon it looks, in radians
 * @param span how many tiles fit the height of the frame, at the centre
 */
public record Pose(Point centre, double heading, double pitch, double span) {
    /** The distance to the picture plane, in frame heights: a field of view of about 40 degrees. */
    public static final double FOCAL_LENGTH = 1.4;

    private static final double LEAST_REACH = 2400;
    private static final double REACH_IN_DISTANCES = 6;

    /** From the eye to the centre. */
    public double distance() {
        return span * FOCAL_LENGTH;
    }

    /** How far from the centre the ground is lost in haze. */
    public double reach() {
        return LEAST_REACH + REACH_IN_DISTANCES * distance();
    }

    public Point eye() {
        double back = distance() * Math.cos(pitch);
        return new Point(
                centre.x() - back * Math.cos(heading),
                centre.y() - back * Math.sin(heading),
                centre.z() + distance() * Math.sin(pitch));
    }

    public Pose movedBy(double dx, double dy) {
        return at(centre.x() + dx, centre.y() + dy);
    }

    Pose at(double x, double y) {
        return new Pose(new Point(x, y, centre.z()), heading, pitch, span);
    }

    Pose atHeight(double z) {
        return new Pose(new Point(centre.x(), centre.y(), z), heading, pitch, span);
    }

    Pose turnedTo(double newHeading, double newPitch) {
        return new Pose(centre, newHeading, newPitch, span);
    }

    Pose spanning(double tiles) {
        return new Pose(centre, heading, pitch, tiles);
    }

    /** The pose that lies this share of the way to another, or that one itself once the difference is too small to see. */
    Pose towards(Pose goal, double share) {
        double zoom = Math.log(goal.span / span);
        double dx = goal.centre.x() - centre.x();
        double dy = goal.centre.y() - centre.y();
        double dz = goal.centre.z() - centre.z();
        double gap = (Math.abs(dx) + Math.abs(dy) + Math.abs(dz)) / span
                + Math.abs(zoom)
                + Math.abs(goal.heading - heading)
                + Math.abs(goal.pitch - pitch);
        if (gap * (1 - share) < 1e-3) {
            return goal;
        }
        double newSpan = span * Math.exp(zoom * share);
        // In a long zoom the centre keeps step with the span, so that the view heads straight for its goal.
        double moved = Math.abs(zoom) > 0.1 ? (newSpan - span) / (goal.span - span) : share;
        return new Pose(
                new Point(centre.x() + dx * moved, centre.y() + dy * moved, centre.z() + dz * moved),
                heading + (goal.heading - heading) * share,
                pitch + (goal.pitch - pitch) * share,
                newSpan);
    }
}
