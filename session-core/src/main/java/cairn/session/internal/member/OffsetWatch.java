package cairn.session.internal.member;

import static java.util.concurrent.TimeUnit.SECONDS;

import cairn.session.Offset;
import org.jspecify.annotations.Nullable;

/** Holds a member's offset for one tick, and decides when to report a refusal. */
public final class OffsetWatch {
    /** Every login and every doorway leaves a base unproved for a while, longer on a busy machine, which is not worth a word. */
    private static final long UNPROVED_GRACE = SECONDS.toNanos(10);

    private Offset current = Offset.Refusal.UNPROVED;
    private long since;
    private Offset.@Nullable Refusal told;

    public Offset current() {
        return current;
    }

    /**
     * Returns whether the player should now be told of a refusal.
     *
     * @param matters whether there are two characters in the world to relate
     */
    public boolean update(Offset latest, boolean matters, long now) {
        if (!matters || !latest.equals(current)) {
            since = now;
        }
        current = latest;
        if (!(latest instanceof Offset.Refusal refusal)) {
            told = null;
            return false;
        }
        if (!matters || refusal == told || (refusal == Offset.Refusal.UNPROVED && now - since < UNPROVED_GRACE)) {
            return false;
        }
        told = refusal;
        return true;
    }

    @Override
    public String toString() {
        return current instanceof Offset.Grids grids
                ? "offset (" + grids.x() + ", " + grids.y() + ") grids"
                : "no offset: " + ((Offset.Refusal) current).reason();
    }
}
