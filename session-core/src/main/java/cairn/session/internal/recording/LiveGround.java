package cairn.session.internal.recording;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import cairn.mapfile.LiveGrid;
import cairn.mapfile.coord.GridBounds;
import cairn.mapfile.coord.SessionGrid;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The grids that one session holds in one frame, and which of them can be trusted to belong to it.
 *
 * <p>Grids travel apart from the message that announces a re-base. So a grid of the old frame can come after that
 * message, and one of the new frame before it, and either looks like any other. Recording one would put a cave in a
 * meadow for good. Checking only before a join or a displacement is not enough: a stray grid beside unexplored ground
 * causes neither.
 *
 * <p>So every grid is <em>confirmed</em> before the map hears of it. A round asks again for the new grids, which exposes
 * a late one, and for one confirmed <em>witness</em>, which exposes an early one. Another id at any of those coordinates
 * is a re-base, and the owner then starts a new {@code LiveGround}. If all come back the same, the frame stood still.
 * Soon after a re-base it takes two rounds, because a grid that was being confirmed has two answers under way.
 */
public final class LiveGround {
    /** Ground is asked for this many grids around the character. */
    private static final int REACH = 1;
    /** And kept this far, so that pacing over a grid's edge loses nothing. */
    private static final int KEPT = 2;

    /**
     * The wait before a grid is asked for again, so that a duplicate of its first answer cannot pass for the second.
     */
    private static final long SETTLE = MILLISECONDS.toNanos(150);
    /** The same wait after a re-base, for all the answers that were in flight. */
    private static final long SETTLE_AFTER_REBASE = MILLISECONDS.toNanos(1000);

    /** No answer is later than this: the protocol gives up on a transfer by then. */
    private static final long WARY_AFTER_REBASE = MILLISECONDS.toNanos(10_000);

    /** How often to poll while nothing arrives. Polling on every tick dominated the cost of many walkers. */
    private static final long POLL_EVERY = MILLISECONDS.toNanos(50);

    private static final long ASK_EVERY = MILLISECONDS.toNanos(1000);
    /** After this long, a missing grid is taken to lie off the edge of the world. It is still asked for. */
    private static final long PATIENCE = MILLISECONDS.toNanos(2500);

    /** When a route starts to avoid a missing grid, if another was slow lately: on a bad link half of all requests fail. */
    private static final long NEVER_SENT_AFTER = SECONDS.toNanos(15);

    private static final class Held {
        final boolean mayBeLate;
        LiveGrid live;
        int roundsToGo;
        long askAfter;
        /** Confirmed, but not yet handed to the map. */
        boolean isUnrecorded;

        boolean inRound;
        boolean answered;

        Held(LiveGrid live, boolean mayBeLate, long askAfter) {
            this.mayBeLate = mayBeLate;
            this.live = live;
            this.roundsToGo = mayBeLate ? 2 : 1;
            this.askAfter = askAfter;
        }

        boolean isConfirmed() {
            return roundsToGo == 0;
        }
    }

    private final Consumer<SessionGrid> request;
    private final long began;
    private final boolean followsRebase;
    private final Map<SessionGrid, Held> held = new LinkedHashMap<>();
    private final Map<SessionGrid, Long> missingSince = new HashMap<>();

    private SessionGrid centre = new SessionGrid(0, 0);
    private @Nullable Held witness;
    private boolean roundUnderWay;
    private boolean settled;
    private long nextAsk;
    private long nextPoll;
    private boolean unrecorded;
    private long slowUntil;
    /** Cached by the last poll, and null if a grid has arrived or been trimmed since. */
    private @Nullable List<LiveGrid> confirmed;

    private LiveGround(Consumer<SessionGrid> request, long now, boolean followsRebase) {
        this.request = request;
        this.nextAsk = now;
        this.began = now;
        this.slowUntil = now;
        this.followsRebase = followsRebase;
    }

    static LiveGround atLogin(Consumer<SessionGrid> request, long now) {
        return new LiveGround(request, now, false);
    }

    static LiveGround afterRebase(Consumer<SessionGrid> request, long now) {
        return new LiveGround(request, now, true);
    }

    /** Whether another grid is held where this one claims to be, which means that the frame has changed. */
    boolean contradicts(LiveGrid grid) {
        Held earlier = held.get(grid.at());
        return earlier != null && !earlier.live.id().equals(grid.id());
    }

    void receive(LiveGrid grid, long now) {
        Held earlier = held.get(grid.at());
        if (earlier == null) {

            if (now - missingSince.getOrDefault(grid.at(), now) >= ASK_EVERY) {
                slowUntil = now + 2 * NEVER_SENT_AFTER;
            }
            held.put(grid.at(), new Held(grid, isFresh(now), now + SETTLE));
        } else {
            earlier.answered = true;
            if (!earlier.live.grid().equals(grid.grid())) {
                earlier.live = grid;
                markUnrecorded(earlier);
            }
        }
        invalidate();
    }

    public void trim(GridBounds kept) {
        held.keySet().removeIf(at -> !kept.contains(at.x(), at.y()));
        invalidate();
    }

    /** Asks for what is missing around the character, and moves confirmation along. */
    void tick(SessionGrid character, long now) {
        boolean changed = confirmed == null || !character.equals(centre);
        if (changed || (now - nextPoll >= 0 && !(settled && missingSince.isEmpty()))) {
            centre = character;
            poll(now);
            confirmed = nearestFirst(Held::isConfirmed);
            nextPoll = settled ? nextAsk : now + POLL_EVERY;
        }
    }

    /** Nothing more is expected from the server, and the map has been offered all of it. */
    boolean isSettled() {
        return settled && !unrecorded;
    }

    /** Whether a grid of the old frame may yet be exposed, which would look like another re-base. */
    public boolean mayHoldLateGrid(long now) {
        return isFresh(now)
                || (followsRebase && Iterables.any(held.values(), grid -> grid.mayBeLate && !grid.isConfirmed()));
    }

    /** Whether the frame began with a re-base so lately that grids of the old one may still arrive. */
    private boolean isFresh(long now) {
        return followsRebase && now - began < WARY_AFTER_REBASE;
    }

    /** The grids beside the character that have been asked for so long in vain that the server must have none. */
    public Set<SessionGrid> neverSent(long now) {
        long limit = now - slowUntil < 0 ? NEVER_SENT_AFTER : PATIENCE;
        return ImmutableSet.copyOf(
                Maps.filterValues(missingSince, since -> now - since >= limit).keySet());
    }

    boolean hasConfirmedGround() {
        return held.values().stream().anyMatch(Held::isConfirmed);
    }

    boolean hasUnrecorded() {
        return unrecorded;
    }

    /** Whether a grid is still confirmed, and near enough to the character to say where it is. */
    boolean holdsConfirmed(LiveGrid grid) {
        Held mine = held.get(grid.at());
        return mine != null
                && mine.isConfirmed()
                && isWithin(KEPT, mine)
                && mine.live.id().equals(grid.id());
    }

    public int size() {
        return held.size();
    }

    List<LiveGrid> inOrderOfArrival(boolean confirmedOnly) {
        List<LiveGrid> grids = new ArrayList<>(held.size());
        for (Held grid : held.values()) {
            if (grid.isConfirmed() || !confirmedOnly) {
                grids.add(grid.live);
            }
        }
        return grids;
    }

    public Optional<LiveGrid> confirmedAt(SessionGrid at) {
        return Optional.ofNullable(held.get(at)).filter(Held::isConfirmed).map(grid -> grid.live);
    }

    /** Nearest to the character first. */
    public List<LiveGrid> confirmed() {
        return confirmed != null ? confirmed : nearestFirst(Held::isConfirmed);
    }

    /**
     * Returns the confirmed grids that are not recorded yet, and marks them as recorded. The others are left out
     * because another member may have recorded a newer copy since.
     */
    @CanIgnoreReturnValue
    List<LiveGrid> takeUnrecorded() {
        if (!unrecorded) {
            return List.of();
        }
        List<LiveGrid> grids = nearestFirst(grid -> grid.isUnrecorded);
        held.values().forEach(grid -> grid.isUnrecorded = false);
        unrecorded = false;
        return grids;
    }

    /** Offers all confirmed ground to the map once more. */
    void recordAgain() {
        held.values().forEach(this::markUnrecorded);
    }

    private void poll(long now) {
        boolean askAgain = now - nextAsk >= 0;
        if (askAgain) {
            nextAsk = now + ASK_EVERY;
        }
        forgetFarGrids();
        boolean waiting = askForMissing(askAgain, now);
        if (roundUnderWay) {
            continueRound(askAgain, now);
        }
        // The first ground is offered whole: a part of it might start a segment that the rest would then have to join.
        if (!roundUnderWay && (hasConfirmedGround() || (!waiting && isAllDue(now)))) {
            startRound(now);
        }
        settled = !waiting && held.values().stream().noneMatch(grid -> !grid.isConfirmed() && isWithin(REACH, grid));
    }

    private void invalidate() {
        settled = false;
        confirmed = null;
    }

    private void markUnrecorded(Held grid) {
        grid.isUnrecorded = grid.isConfirmed();
        unrecorded |= grid.isUnrecorded;
    }

    private List<LiveGrid> nearestFirst(Predicate<Held> wanted) {
        return held.values().stream()
                .filter(wanted)
                .sorted(Comparator.comparingLong(this::distance))
                .map(grid -> grid.live)
                .toList();
    }

    private void forgetFarGrids() {
        held.values().removeIf(grid -> !isWithin(KEPT, grid) && !grid.isUnrecorded);
        missingSince.keySet().removeIf(at -> held.containsKey(at) || distance(at) > REACH);
    }

    /** Returns whether any missing grid may still come. */
    private boolean askForMissing(boolean askAgain, long now) {
        boolean waiting = false;
        for (int dy = -REACH; dy <= REACH; dy++) {
            for (int dx = -REACH; dx <= REACH; dx++) {
                SessionGrid at = centre.plus(dx, dy);
                if (!held.containsKey(at)) {
                    Long since = missingSince.putIfAbsent(at, now);
                    if (since == null || askAgain) {
                        request.accept(at);
                    }
                    waiting |= since == null || now - since < PATIENCE;
                }
            }
        }
        return waiting;
    }

    private boolean isAllDue(long now) {
        return held.values().stream().allMatch(grid -> now - grid.askAfter >= 0);
    }

    private void startRound(long now) {
        List<Held> doubtful = new ArrayList<>();
        for (Held grid : held.values()) {
            grid.inRound = false;
            if (!grid.isConfirmed() && now - grid.askAfter >= 0) {
                doubtful.add(grid);
            }
        }
        if (doubtful.stream().noneMatch(grid -> isWithin(REACH, grid))) {
            return;
        }
        witness = held.values().stream()
                .filter(grid -> grid.isConfirmed() && isWithin(REACH, grid))
                .min(Comparator.comparingLong(this::distance))
                .orElse(null);
        if (witness != null) {
            doubtful.add(witness);
        } else if (unrecorded) {
            return; // The map must take the old ground first.
        } else {
            // With no witness, the old ground may be of another frame, so it is not recorded with the new.
            held.values().removeIf(Held::isConfirmed);
        }
        for (Held grid : doubtful) {
            grid.inRound = true;
            grid.answered = false;
            request.accept(grid.live.at());
        }
        roundUnderWay = true;
    }

    /** The server may ignore a request for ground out of reach, so a round never waits for one. */
    private void continueRound(boolean askAgain, long now) {
        if (witness != null && !witness.answered && !(isWithin(REACH, witness) && held.containsValue(witness))) {
            roundUnderWay = false;
            return;
        }
        List<Held> awaited = held.values().stream()
                .filter(grid -> grid.inRound && !grid.answered && isWithin(REACH, grid))
                .toList();
        if (awaited.isEmpty()) {
            finishRound(now);
        } else if (askAgain) {
            awaited.forEach(grid -> request.accept(grid.live.at()));
        }
    }

    /** The witness is recorded again, which links the new grids to the mapped ones. */
    private void finishRound(long now) {
        roundUnderWay = false;
        for (Held grid : held.values()) {
            if (grid.inRound && grid.answered) {
                grid.roundsToGo = Math.max(0, grid.roundsToGo - 1);
                grid.askAfter = now + Math.max(SETTLE, began + SETTLE_AFTER_REBASE - now);
                markUnrecorded(grid);
            }
        }
    }

    private boolean isWithin(int reach, Held grid) {
        return distance(grid) <= reach;
    }

    private long distance(Held grid) {
        return distance(grid.live.at());
    }

    private long distance(SessionGrid at) {
        return Math.max(Math.abs((long) at.x() - centre.x()), Math.abs((long) at.y() - centre.y()));
    }
}
