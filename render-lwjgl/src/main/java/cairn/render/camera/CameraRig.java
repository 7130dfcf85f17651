package cairn.render.camera;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import cairn.mapfile.coord.GridBounds;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.Tiles;
import cairn.session.scene.Position;
import cairn.session.scene.SceneCharacter;
import com.google.common.primitives.Doubles;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The one camera. Its methods set a goal, which the view then eases towards. For the UI thread.
 *
 * <p>It follows the character on screen until it is given a centre of its own. {@link CameraMode#RTS} and a scene with no
 * character allow that at any time, and {@link CameraMode#FOLLOW} only for the length of a {@link #lookAt}.
 */
public final class CameraRig {
    /** A point of the ground that is held under a pixel. */
    private record Pin(Point ground, double x, double y) {}

    private record Followed(String account, Position at) {}

    public static final double LEAST_SPAN = 3;
    public static final double MOST_SPAN = 2_000_000;

    private static final double FIRST_SPAN = 38;
    private static final double NORTH = -Math.PI / 2;
    private static final double USUAL_PITCH = Math.toRadians(38);
    private static final double LEAST_PITCH = Math.toRadians(8);
    private static final double MOST_PITCH = Math.toRadians(89);
    private static final double FARTHEST = (double) SegmentGrid.LIMIT * Tiles.PER_GRID;
    private static final double EASING_PER_SECOND = 12;
    private static final double LONGEST_FIRST_STEP = 1 / 60.0;

    /** Past this many spans, the view cuts to its goal: a flight would be a blur. */
    private static final double LONGEST_FLIGHT = 4;

    /** After a pan or a zoom the centre may hover this many spans off the ground, so that the view does not drift. */
    private static final double HOVER = 0.2;

    /** The eye keeps this share of its distance from the ground below and beside it. */
    private static final double CLEARANCE = 0.1;

    private static final double PIN_RELEASE = 1e-3;

    /** Fully zoomed in, the view is centred this many tiles above a character's feet. The lift is gone at the span below. */
    private static final double CHEST_HEIGHT = 1.1;

    private static final double UNLIFTED_SPAN = 16;

    private final HeightField ground;
    private CameraMode mode = CameraMode.FOLLOW;
    private Pose goal = new Pose(new Point(0, 0, 0), NORTH, USUAL_PITCH, FIRST_SPAN);
    private Pose now = goal;
    private Projection projection = new Projection(now, 1, 1);
    private @Nullable Followed character;
    private @Nullable GridBounds home;
    private @Nullable Pin pin;
    private boolean following = true;
    private boolean lookingAway;
    private boolean hovering;
    private boolean centred;
    private boolean framed;
    private boolean cut = true;
    private boolean resting = true;

    public CameraRig(HeightField ground) {
        this.ground = ground;
    }

    public CameraMode mode() {
        return mode;
    }

    public void setMode(CameraMode newMode) {
        mode = newMode;
        lookingAway = false;
        if (!isFree()) {
            reset();
        }
    }

    /** Whether it can have a centre of its own. */
    public boolean isFree() {
        return mode == CameraMode.RTS || character == null || lookingAway;
    }

    /** Whether the follow camera has been sent away from its character. */
    public boolean isLookingAway() {
        return lookingAway;
    }

    /**
     * Centres the view on a point under either camera, and keeps the mode. The follow camera returns on {@link #reset}, when
     * another character takes the screen, or when it is sent to its own character.
     */
    public void lookAt(Position at) {
        if (mode == CameraMode.FOLLOW && character != null) {
            if (at.distanceTo(character.at()) < 1) {
                reset();
                return;
            }
            lookingAway = true;
        }
        focus(at);
    }

    /**
     * Centres the view on a point, and leaves it there.
     *
     * @throws IllegalStateException if it is not {@linkplain #isFree free}
     */
    public void focus(Position at) {
        checkState(isFree(), "the follow camera has no centre to move: choose the other with `:cam rts`");
        checkArgument(!Double.isNaN(at.x()) && !Double.isNaN(at.y()), "the camera's centre must be a number");
        aimAt(at);
        following = false;
        centred = true;
    }

    /** Follows the character again or, with none, shows the whole segment. */
    public void reset() {
        lookingAway = false;
        following = true;
        pin = null;
        if (character == null && home != null) {
            centred = false;
            framed = false;
            showWhole(home);
        }
    }

    /** Zooms until that many tiles fit the frame's height, within {@link #LEAST_SPAN} and {@link #MOST_SPAN}. */
    public void frame(double tiles) {
        checkArgument(!Double.isNaN(tiles), "the tiles to frame must be a number");
        goal = goal.spanning(Doubles.constrainToRange(tiles, LEAST_SPAN, MOST_SPAN));
        pin = null;
        framed = true;
    }

    /** Multiplies the span. */
    public void zoom(double factor) {
        frame(goal.span() * factor);
    }

    /** Turns to the right, by an angle in radians. */
    public void turn(double right) {
        turn(right, 0);
    }

    /** Turns to the right and tilts further down, by angles in radians. */
    public void turn(double right, double down) {
        checkArgument(Double.isFinite(right + down), "the angle to turn by must be a number");
        pin = null;
        goal = goal.turnedTo(
                goal.heading() + right, Doubles.constrainToRange(goal.pitch() + down, LEAST_PITCH, MOST_PITCH));
    }

    public Position centre() {
        return new Position(now.centre().x(), now.centre().y());
    }

    public double span() {
        return now.span();
    }

    /** The way that it looks, in radians: 0 is east, growing towards south. */
    public double heading() {
        return Math.IEEEremainder(now.heading(), 2 * Math.PI);
    }

    /** The pose that the view is easing towards, before it is tilted for distance or to clear the terrain. */
    public Pose goal() {
        return goal;
    }

    /** As {@link #goal}, for the present pose. */
    public Pose pose() {
        return now;
    }

    /** The view as of the last {@link #advance}. */
    public Projection projection() {
        return projection;
    }

    /** The view that it is easing towards. */
    public Projection destination() {
        return resting ? projection : project(goal);
    }

    public boolean isResting() {
        return resting && now.equals(goal);
    }

    /** Stays on the same ground, whose coordinates have all grown by this much. */
    public void carry(Position shift) {
        if (shift.equals(Position.ZERO)) {
            return;
        }
        home = null;
        following = following && character != null;
        goal = goal.movedBy(shift.x(), shift.y());
        now = now.movedBy(shift.x(), shift.y());
        pin = null;
        Followed was = character;
        if (was != null) {
            character = new Followed(was.account(), was.at().plus(shift));
        }
    }

    /** For a move to unrelated ground: follows the character again, unless a centre was set in this same tick. */
    public void startAfresh() {
        following = following || !centred;
        lookingAway &= centred;
        cut = true;
        home = null;
        pin = null;
    }

    /** Tells how far the segment reaches. The first time, a camera with no character and no orders shows all of it. */
    public void setHome(GridBounds bounds) {
        boolean first = home == null;
        home = bounds;
        if (first && character == null && following) {
            showWhole(bounds);
            cut = true;
        }
    }

    /** Moves on by that many seconds. */
    public void advance(Optional<SceneCharacter> onScreen, int width, int height, double seconds) {
        track(onScreen.map(own -> new Followed(own.account(), own.at())).orElse(null));
        settleOnGround();
        // The time since the last frame may be a long sleep, which the first step of a move must not swallow.
        double step = resting ? Math.min(seconds, LONGEST_FIRST_STEP) : seconds;
        now = cut || isFarFromGoal() ? goal : now.towards(goal, 1 - Math.exp(-EASING_PER_SECOND * step));
        resting = now.equals(goal);
        // Ground that loads during a zoom can lift the eye, and a pin held to the end would then keep it from its goal.
        if (Math.abs(now.span() - goal.span()) < PIN_RELEASE * goal.span()) {
            pin = null;
        } else if (pin != null) {
            now = pinned(now, pin);
        }
        projection = new Projection(shown(now), width, height);
        cut = false;
        centred = false;
        framed = framed && home == null;
    }

    boolean hasCharacter() {
        return character != null;
    }

    /** Multiplies the span, keeping a point of the ground under a pixel. */
    void zoomAbout(Point point, double x, double y, double factor) {
        double before = goal.span();
        zoom(factor);
        double height = point.z() + (goal.centre().z() - point.z()) * goal.span() / before;
        pin = new Pin(point, x, y);
        goal = pinned(goal.atHeight(height), pin);
        following = false;
        hovering = true;
    }

    /** Slides the view until what was under one pixel, at that height, is under another. */
    void drag(double height, double fromX, double fromY, double toX, double toY) {
        Point from = projection.onLevel(fromX, fromY, height);
        Point to = projection.onLevel(toX, toY, height);
        now = inBounds(now.movedBy(from.x() - to.x(), from.y() - to.y()));
        goal = goal.at(now.centre().x(), now.centre().y());
        pin = null;
        following = false;
        hovering = true;
    }

    private void track(@Nullable Followed onScreen) {
        Followed was = character;
        character = onScreen;
        lookingAway &= was != null && onScreen != null && was.account().equals(onScreen.account());
        following |= !isFree();
        if (onScreen == null || !following) {
            return;
        }
        // The view takes each step at once: easing after it would make the character shiver at an uneven frame rate.
        if (was != null && was.account().equals(onScreen.account())) {
            Position walked = onScreen.at().minus(was.at());
            now = centre().equals(was.at())
                    ? now.at(onScreen.at().x(), onScreen.at().y())
                    : now.movedBy(walked.x(), walked.y());
        }
        aimAt(onScreen.at());
    }

    private void aimAt(Position at) {
        goal = inBounds(goal.at(at.x(), at.y()));
        pin = null;
        hovering = false;
    }

    private void settleOnGround() {
        Point centre = goal.centre();
        double closeness = Math.max(0, (UNLIFTED_SPAN - goal.span()) / (UNLIFTED_SPAN - LEAST_SPAN));
        double lift = following && character != null ? CHEST_HEIGHT * closeness : 0;
        double height = ground.heightAt(centre.x(), centre.y(), centre.z() - lift) + lift;
        if (pin == null && (!hovering || Math.abs(height - centre.z()) > HOVER * goal.span())) {
            goal = goal.atHeight(height);
        }
    }

    private boolean isFarFromGoal() {
        Position there = new Position(goal.centre().x(), goal.centre().y());
        return pin == null && there.distanceTo(centre()) > LONGEST_FLIGHT * Math.max(now.span(), goal.span());
    }

    private void showWhole(GridBounds bounds) {
        Position corner = Position.cornerOfGrid(bounds.minX(), bounds.minY());
        Position size = Position.cornerOfGrid(bounds.width(), bounds.height());
        aimAt(corner.plus(new Position(size.x() / 2, size.y() * 0.55)));
        if (!framed) {
            frame(1.2 * Math.max(size.y(), size.x() * projection.height() / projection.width()));
        }
    }

    private Pose pinned(Pose pose, Pin held) {
        Point under = project(pose).onLevel(held.x(), held.y(), held.ground().z());
        return inBounds(
                pose.movedBy(held.ground().x() - under.x(), held.ground().y() - under.y()));
    }

    private Projection project(Pose pose) {
        return new Projection(shown(pose), projection.width(), projection.height());
    }

    /** Looks more steeply down from afar, where the ground is read as a map, and as needed to keep the eye out of a hill. */
    private Pose shown(Pose pose) {
        double afar = Doubles.constrainToRange(Math.log10(pose.span() / 400) / 1.2, 0, 1);
        Pose tilted = pose.turnedTo(pose.heading(), pose.pitch() + 0.7 * afar * afar * (MOST_PITCH - pose.pitch()));
        Point eye = tilted.eye();
        double room = CLEARANCE * pose.distance();
        double clear = Double.NEGATIVE_INFINITY;
        for (int corner = 0; corner < 4; corner++) {
            double x = eye.x() + ((corner & 1) - 0.5) * room;
            double y = eye.y() + ((corner >> 1) - 0.5) * room;
            clear = Math.max(clear, ground.heightAt(x, y, Double.NEGATIVE_INFINITY) + room);
        }
        if (eye.z() >= clear) {
            return tilted;
        }
        double up = clear - pose.centre().z();
        double back = pose.distance() * Math.cos(tilted.pitch());
        return tilted.turnedTo(pose.heading(), Math.atan2(up, back)).spanning(Math.hypot(up, back) / Pose.FOCAL_LENGTH);
    }

    private static Pose inBounds(Pose pose) {
        return pose.at(
                Doubles.constrainToRange(pose.centre().x(), -FARTHEST, FARTHEST),
                Doubles.constrainToRange(pose.centre().y(), -FARTHEST, FARTHEST));
    }
}
