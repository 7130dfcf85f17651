package cairn.session.internal.member;

import cairn.mapfile.LiveGrid;
import cairn.session.SessionEvent;
import cairn.session.internal.recording.BaseTracker;
import cairn.session.protocol.Click;
import cairn.session.protocol.Connection;
import cairn.session.protocol.Event;
import cairn.session.protocol.SessionPoint;
import cairn.session.scene.Position;
import java.util.Optional;

/** A character, from entering the world to leaving it: what it sees, where it is, and the orders that it takes. */
public final class Avatar {
    /** The wire's positions are 32-bit numbers of 1024ths of a tile. */
    private static final double FARTHEST_TILE = Integer.MAX_VALUE / (double) SessionPoint.PER_TILE;

    private final String name;
    private final Connection connection;
    private final VisibleObjects visible;
    private final BaseTracker tracker;

    public Avatar(String name, Connection connection, VisibleObjects visible, BaseTracker tracker) {
        this.name = name;
        this.connection = connection;
        this.visible = visible;
        this.tracker = tracker;
    }

    public String name() {
        return name;
    }

    public VisibleObjects visible() {
        return visible;
    }

    public BaseTracker tracker() {
        return tracker;
    }

    /** Takes the events that are about ground, and ignores others. */
    public void receive(Event event, long now) {
        if (event instanceof Event.GridArrived arrived) {
            tracker.receive(new LiveGrid(arrived.at(), arrived.id(), arrived.grid()), now);
        } else if (event instanceof Event.GridsTrimmed trimmed) {
            tracker.ground().trim(trimmed.kept());
        } else if (event instanceof Event.Rebased) {
            tracker.rebase(now);
        } else if (event instanceof Event.MarkerOffered marker) {
            tracker.offer(marker);
        }
    }

    public void tick(long now) {
        visible.ownPosition(now).ifPresent(here -> tracker.tick(here.grid(), now));
    }

    /** Where the session's frame begins in its segment, or at zero while that is not proved. */
    public Position origin() {
        return tracker.base()
                .map(base ->
                        Position.cornerOfGrid(base.origin().x(), base.origin().y()))
                .orElse(Position.ZERO);
    }

    /** In the session's frame. */
    public Optional<Position> position(long now) {
        return visible.ownPosition(now).map(VisibleObjects::inTiles);
    }

    /** The sound that an effect is, if it is one, placed in this character's scene. */
    public Optional<SessionEvent.Sound> soundOf(Event.EffectStarted started, long now) {
        return visible.find(started.objectId())
                .filter(source -> started.effect().name().startsWith("sfx/"))
                .map(source -> origin().plus(visible.positionOf(source, now)))
                .map(at -> new SessionEvent.Sound(started.effect(), 1, 1, Optional.of(at)));
    }

    public boolean isIdle(long now) {
        return visible.isStanding(now) && tracker.isSettled();
    }

    /** Returns whether the click was sent. The target is in the session's frame. */
    public boolean clickGround(Position target, Click click, long now) {
        if (!canClick(target, now)) {
            return false;
        }
        SessionPoint point = SessionPoint.ofTiles(target.x(), target.y());
        connection.clickGround(point, click);
        visible.expectWalk(point, now);
        return true;
    }

    /** An object that only another session sees is, to this one, the ground that it stands on. */
    public void clickObject(long id, Position at, Click click, long now) {
        if (visible.find(id).isEmpty()) {
            clickGround(at, click, now);
        } else if (canClick(at, now)) {
            connection.clickObject(id, click);
            visible.expectWalk(SessionPoint.ofTiles(at.x(), at.y()), now);
        }
    }

    /** After a re-base no coordinate means anything until the ground under the character is confirmed. */
    private boolean canClick(Position target, long now) {
        return Math.abs(target.x()) < FARTHEST_TILE
                && Math.abs(target.y()) < FARTHEST_TILE
                && (tracker.base().isPresent()
                        || visible.ownPosition(now)
                                .flatMap(here -> tracker.ground().confirmedAt(here.grid()))
                                .isPresent());
    }
}
