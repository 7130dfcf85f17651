package cairn.session;

import cairn.mapfile.LiveGrid;
import cairn.session.protocol.Click;
import cairn.session.protocol.Connection;
import cairn.session.protocol.Event;
import cairn.session.protocol.SessionPoint;
import cairn.session.scene.Position;
import java.util.Optional;

/** A character, from entering the world to leaving it: what it sees, where it is, and the orders that it takes. */
final class Avatar {
    /** The wire's positions are 32-bit numbers of 1024ths of a tile. */
    private static final double FARTHEST_TILE = Integer.MAX_VALUE / (double) SessionPoint.PER_TILE;

    private final String name;
    private final Connection connection;
    private final Presence presence;
    private final Bearings bearings;

    Avatar(String name, Connection connection, Presence presence, Bearings bearings) {
        this.name = name;
        this.connection = connection;
        this.presence = presence;
        this.bearings = bearings;
    }

    String name() {
        return name;
    }

    Presence presence() {
        return presence;
    }

    Bearings bearings() {
        return bearings;
    }

    /** Takes the events that are about ground, and ignores others. */
    void receive(Event event, long now) {
        if (event instanceof Event.GridArrived arrived) {
            bearings.receive(new LiveGrid(arrived.at(), arrived.id(), arrived.grid()), now);
        } else if (event instanceof Event.GridsTrimmed trimmed) {
            bearings.ground().trim(trimmed.kept());
        } else if (event instanceof Event.Rebased) {
            bearings.rebase(now);
        } else if (event instanceof Event.MarkerOffered marker) {
            bearings.offer(marker);
        }
    }

    void tick(long now) {
        presence.whereabouts(now).ifPresent(here -> bearings.tick(here.grid(), now));
    }

    /** Where the session's frame begins in its segment, or at zero while that is not proved. */
    Position origin() {
        return bearings.base()
                .map(base ->
                        Position.cornerOfGrid(base.origin().x(), base.origin().y()))
                .orElse(Position.ZERO);
    }

    /** In the session's frame. */
    Optional<Position> position(long now) {
        return presence.whereabouts(now).map(Presence::inTiles);
    }

    /** The sound that an effect is, if it is one, placed in this character's scene. */
    Optional<SessionEvent.Sound> soundOf(Event.EffectStarted started, long now) {
        return presence.find(started.objectId())
                .filter(source -> started.effect().name().startsWith("sfx/"))
                .map(source -> origin().plus(presence.positionOf(source, now)))
                .map(at -> new SessionEvent.Sound(started.effect(), 1, 1, Optional.of(at)));
    }

    boolean isIdle(long now) {
        return presence.isStanding(now) && bearings.isSettled();
    }

    /** Returns whether the click was sent. The target is in the session's frame. */
    boolean clickGround(Position target, Click click, long now) {
        if (!canClick(target, now)) {
            return false;
        }
        SessionPoint point = SessionPoint.ofTiles(target.x(), target.y());
        connection.clickGround(point, click);
        presence.expectWalk(point, now);
        return true;
    }

    /** An object that only another session sees is, to this one, the ground that it stands on. */
    void clickObject(long id, Position at, Click click, long now) {
        if (presence.find(id).isEmpty()) {
            clickGround(at, click, now);
        } else if (canClick(at, now)) {
            connection.clickObject(id, click);
            presence.expectWalk(SessionPoint.ofTiles(at.x(), at.y()), now);
        }
    }

    /** After a re-base no coordinate means anything until the ground under the character is confirmed. */
    private boolean canClick(Position target, long now) {
        return Math.abs(target.x()) < FARTHEST_TILE
                && Math.abs(target.y()) < FARTHEST_TILE
                && (bearings.base().isPresent()
                        || presence.whereabouts(now)
                                .flatMap(here -> bearings.ground().confirmedAt(here.grid()))
                                .isPresent());
    }
}
