package cairn.session.internal.travel;

import static cairn.session.internal.planning.StepPlan.SAME_PLACE;
import static java.util.concurrent.TimeUnit.SECONDS;

import cairn.mapfile.route.TravelMode;
import cairn.session.internal.recording.BaseTracker;
import cairn.session.internal.sight.Doorway;
import cairn.session.internal.sight.VisibleObjects;
import cairn.session.protocol.Click;
import cairn.session.protocol.Command;
import cairn.session.protocol.Connection;
import cairn.session.protocol.GameObject;
import cairn.session.protocol.Motion;
import cairn.session.protocol.SessionPoint;
import cairn.session.scene.ObjectKind;
import cairn.session.scene.Position;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Sends one character's clicks on the world, and tracks their expected results. Positions are in the session's frame. */
public final class ClickSender {

    /** The server does not answer a click. One that has shown no result for this long is taken to have none. */
    private static final long CLICK_PATIENCE = SECONDS.toNanos(3);

    /** The wire's positions are 32-bit numbers of 1024ths of a tile. */
    private static final double FARTHEST_TILE = Integer.MAX_VALUE / (double) SessionPoint.PER_TILE;

    /** For this long after a click that crossed a re-base, any walk that it started is halted. */
    private static final long STRAY_WATCH = SECONDS.toNanos(30);

    private static final double LONGEST_DRIFT = 25;

    private static final long ACTION_PATIENCE = SECONDS.toNanos(60);

    private record HearthTrip(int frame, long deadline) {}

    private final Connection connection;
    private final VisibleObjects visible;
    private final BaseTracker tracker;
    private final EntranceRecorder entrances;
    private @Nullable HearthTrip hearthTrip;
    private @Nullable Position clicked;
    private long clickedAt;
    private int clickedInFrame;
    private boolean wasWalk;
    /** A click names no frame, so one that crossed a re-base on its way sends the character to some spot in the new one. */
    private boolean mayStray;

    public ClickSender(Connection connection, VisibleObjects visible, BaseTracker tracker) {
        this.connection = connection;
        this.visible = visible;
        this.tracker = tracker;
        this.entrances = new EntranceRecorder(visible, tracker);
    }

    public void tick(long now) {
        entrances.tick(now);
        if (hearthTrip != null && (hearthTrip.frame != tracker.frameNumber() || now - hearthTrip.deadline >= 0)) {
            hearthTrip = null;
        }
        if (clicked != null && clickedInFrame != tracker.frameNumber()) {
            clicked = null;
            mayStray = wasWalk && now - clickedAt < CLICK_PATIENCE;
        }
        mayStray &= now - clickedAt < STRAY_WATCH;
        if (mayStray && visible.carrier().filter(GameObject::isMoving).isPresent()) {
            halt(now);
        }
    }

    public Optional<Position> position(long now) {
        return visible.ownPosition(now).map(VisibleObjects::inTiles);
    }

    /** Not moving, by itself or with its horse or boat, and not about to. */
    public boolean isStanding(long now) {
        return visible.carrier()
                .filter(carrier -> !carrier.isMoving())
                .filter(carrier -> clicked == null
                        || now - clickedAt >= CLICK_PATIENCE
                        || VisibleObjects.inTiles(carrier.position()).distanceTo(clicked) <= SAME_PLACE)
                .isPresent();
    }

    /** Whether no entrance is waiting to be recorded, and no travel to the hearth is under way. */
    public boolean isSettled() {
        return !entrances.awaitsFarSide() && hearthTrip == null;
    }

    /** After a re-base no coordinate means anything until the ground under the character is confirmed. */
    public boolean canClick(long now) {
        return tracker.base().isPresent()
                || visible.ownPosition(now)
                        .flatMap(here -> tracker.ground().confirmedAt(here.grid()))
                        .isPresent();
    }

    public void clickGround(Position target, Click click, long now) {
        if (begin(target, now)) {
            connection.clickGround(pointOf(target), click);
            wasWalk = true;
        }
    }

    public void clickObject(long id, Position pointer, Click click, long now) {
        if (begin(pointer, now)) {
            connection.clickObject(id, pointOf(pointer), click);
        }
    }

    public void travelToHearth(long now) {
        entrances.forget();
        connection.send(new Command.TravelToHearth());
        hearthTrip = new HearthTrip(tracker.frameNumber(), now + CLICK_PATIENCE);
    }

    /** Travel to the hearth takes a while, during which the server reports an action that is running. */
    public void noteProgress(boolean running, long now) {
        if (hearthTrip != null) {
            hearthTrip = new HearthTrip(hearthTrip.frame, now + (running ? ACTION_PATIENCE : CLICK_PATIENCE));
        }
    }

    /** Ends any walk, by a click on the line that the character is already on. */
    public void halt(long now) {
        if (!isStanding(now)) {
            position(now).ifPresent(here -> clickGround(here, Click.LEFT, now));
        }
    }

    public void clickDoor(Doorway door, Click click, long now) {
        if (begin(door.at(), now)) {
            connection.clickDoor(door.objectId(), pointOf(door.at()), door.mesh(), click);
            entrances.doorClicked(door, now);
        }
    }

    VisibleObjects visible() {
        return visible;
    }

    BaseTracker tracker() {
        return tracker;
    }

    TravelMode mode() {
        boolean isInBoat = visible.carrier()
                .map(carrier -> visible.objects().get(carrier.id()))
                .filter(carrier -> carrier.isDrawn() && carrier.type().kind() == ObjectKind.BOAT)
                .isPresent();
        return isInBoat ? TravelMode.BOAT : TravelMode.FOOT;
    }

    /** Whether the server shows the character on a straight walk that ends at this point. */
    boolean isWalkingTo(Position target, Position here) {
        return visible.carrier().map(GameObject::motion).orElse(null) instanceof Motion.Linear walk
                && here.towards(ahead(here, walk), here.distanceTo(target)).distanceTo(target) <= 2 * SAME_PLACE;
    }

    /** How far the character could get on its present walk before a new click takes effect. */
    Position farthestDrift(Position here) {
        if (visible.carrier().map(GameObject::motion).orElse(null) instanceof Motion.Linear walk
                && (clicked == null || !isWalkingTo(clicked, here))) {
            return here.towards(ahead(here, walk), LONGEST_DRIFT);
        }
        return clicked == null ? here : here.towards(clicked, LONGEST_DRIFT);
    }

    /** A point far along a walk's direction. */
    private static Position ahead(Position here, Motion.Linear walk) {
        return here.plus(new Position(walk.velocityX(), walk.velocityY()));
    }

    /** Returns whether the click can be sent. */
    private boolean begin(Position target, long now) {
        if (!(Math.abs(target.x()) < FARTHEST_TILE && Math.abs(target.y()) < FARTHEST_TILE && canClick(now))) {
            return false;
        }
        entrances.forget();
        clicked = target;
        wasWalk = false;
        mayStray = false;
        clickedAt = now;
        clickedInFrame = tracker.frameNumber();
        return true;
    }

    private static SessionPoint pointOf(Position position) {
        return SessionPoint.ofTiles(position.x(), position.y());
    }
}
