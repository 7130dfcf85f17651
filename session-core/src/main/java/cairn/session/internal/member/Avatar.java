package cairn.session.internal.member;

import cairn.mapfile.LiveGrid;
import cairn.session.Base;
import cairn.session.SessionEvent;
import cairn.session.internal.recording.BaseTracker;
import cairn.session.internal.sight.VisibleObject;
import cairn.session.internal.sight.VisibleObjects;
import cairn.session.internal.travel.ClickSender;
import cairn.session.protocol.Connection;
import cairn.session.protocol.Event;
import cairn.session.scene.Position;
import cairn.session.scene.SceneObject;
import java.util.List;
import java.util.Optional;

/** A character, from entering the world to leaving it: what it sees, where it is, and the means to move it. */
public final class Avatar {
    private final String name;
    private final VisibleObjects visible;
    private final BaseTracker tracker;
    private final ClickSender clicks;

    Avatar(String name, Connection connection, VisibleObjects visible, BaseTracker tracker) {
        this.name = name;
        this.visible = visible;
        this.tracker = tracker;
        this.clicks = new ClickSender(connection, visible, tracker);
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

    public ClickSender clicks() {
        return clicks;
    }

    /** Where the session's frame begins in its segment, or at zero while that is not proved. */
    public Position origin() {
        return tracker.base().map(Avatar::originOf).orElse(Position.ZERO);
    }

    /** In its segment's coordinates, or in its own frame while its base is not proved. */
    public Optional<Position> position(long now) {
        return clicks.position(now).map(origin()::plus);
    }

    /** What it sees, in the same coordinates as {@link #position}. */
    public List<SceneObject> objects(long now) {
        Position origin = origin();
        return visible.objects().values().stream()
                .filter(VisibleObject::isDrawn)
                .map(seen -> seen.inScene(visible, origin, now))
                .toList();
    }

    /** Takes the events that are about ground and travel, and ignores others. */
    void receive(Event event, long now) {
        if (event instanceof Event.GridArrived arrived) {
            tracker.receive(new LiveGrid(arrived.at(), arrived.id(), arrived.grid()), now);
        } else if (event instanceof Event.GridsTrimmed trimmed) {
            tracker.ground().trim(trimmed.kept());
        } else if (event instanceof Event.Rebased) {
            tracker.rebase(now);
        } else if (event instanceof Event.MarkerOffered marker) {
            tracker.offer(marker);
        } else if (event instanceof Event.ActionProgressed action) {
            clicks.noteProgress(action.running(), now);
        }
    }

    void tick(long now) {
        visible.ownPosition(now).ifPresent(here -> tracker.tick(here.grid(), now));
        clicks.tick(now);
    }

    /** The sound that an effect is, if it is one, placed in this character's scene. */
    Optional<SessionEvent.Sound> soundOf(Event.EffectStarted started, long now) {
        return visible.find(started.objectId())
                .filter(source -> started.effect().name().startsWith("sfx/"))
                .map(source -> origin().plus(VisibleObjects.inTiles(source.positionAt(now, visible::find))))
                .map(at -> new SessionEvent.Sound(started.effect(), 1, 1, Optional.of(at)));
    }

    boolean isIdle(long now) {
        return clicks.isStanding(now) && clicks.isSettled() && tracker.isSettled();
    }

    private static Position originOf(Base base) {
        return Position.cornerOfGrid(base.origin().x(), base.origin().y());
    }
}
