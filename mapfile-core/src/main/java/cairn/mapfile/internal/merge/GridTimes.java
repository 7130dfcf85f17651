package cairn.mapfile.internal.merge;

import static java.util.Comparator.comparingLong;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.internal.commit.Transaction;
import cairn.mapfile.internal.schema.FutureTime;
import cairn.mapfile.internal.schema.StoredGrid;
import cairn.mapfile.internal.schema.Tables;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/**
 * Decides which version of a grid is the newer, in spite of wrong clocks. Thread-safe.
 *
 * <p>A missing time ranks oldest. A time in the future counts as the moment that Cairn first met it, also when the same
 * file comes again. The source's own time is kept beside that, because the wrong clock may be this computer's: one that
 * was over a month ahead and has come true since is believed after all.
 */
public final class GridTimes {
    private static final long MAX_SOURCE_LEAD = Duration.ofDays(31).toMillis();

    private final long now;
    private final Map<GridId, List<FutureTime>> stored;
    private final Map<GridId, List<FutureTime>> added = new ConcurrentHashMap<>();

    public GridTimes(Tables tables, long now) {
        this.now = now;
        stored = FutureTime.byGrid(tables);
    }

    boolean isInFuture(long claimed) {
        return claimed > now;
    }

    /** The time that counts, for what a source claims. */
    public long credible(GridId id, long claimed) {
        for (FutureTime known : stored.getOrDefault(id, List.of())) {
            if (known.claimed() == claimed) {
                return countsAs(known);
            }
        }
        return Math.max(0, Math.min(claimed, now));
    }

    private long countsAs(FutureTime time) {
        return time.claimed() <= now && time.claimed() - time.met() > MAX_SOURCE_LEAD ? time.claimed() : time.met();
    }

    /** Remembers a claim that is in the future, if it is the first meeting. */
    void note(GridId id, long claimed, long fingerprint) {
        if (isInFuture(claimed)
                && stored.getOrDefault(id, List.of()).stream().noneMatch(known -> known.claimed() == claimed)) {
            added.computeIfAbsent(id, key -> new CopyOnWriteArrayList<>())
                    .add(new FutureTime(id, claimed, now, fingerprint));
        }
    }

    /** The time that counts for a stored grid. */
    public long rankOf(StoredGrid grid) {
        return claimOf(grid.id(), grid.time(), grid.fingerprint())
                .map(this::countsAs)
                .orElse(grid.time());
    }

    /** The newer wins and, on equal times, the higher checksum: so the order of imports does not matter. */
    boolean outranks(Offer offer, StoredGrid grid) {
        long rank = rankOf(grid);
        if (offer.time() != rank) {
            return offer.time() > rank;
        }
        // Future times that were first met in one import rank by what their sources claimed.
        long offered = claimOf(grid.id(), rank, offer.fingerprint())
                .map(FutureTime::claimed)
                .orElse(rank);
        long held = claimOf(grid.id(), rank, grid.fingerprint())
                .map(FutureTime::claimed)
                .orElse(rank);
        return offered != held ? offered > held : Long.compareUnsigned(offer.fingerprint(), grid.fingerprint()) > 0;
    }

    private Optional<FutureTime> claimOf(GridId id, long time, long fingerprint) {
        if (stored.isEmpty() && added.isEmpty()) {
            return Optional.empty();
        }

        return Stream.concat(stored.getOrDefault(id, List.of()).stream(), added.getOrDefault(id, List.of()).stream())
                .filter(claim -> claim.dates(time, fingerprint))
                .max(comparingLong(FutureTime::claimed));
    }

    /** Call it once staging has ended. */
    void writeTo(Transaction transaction) {
        added.values().stream().flatMap(List::stream).forEach(time -> transaction.set(time.key(), time.toBytes()));
    }
}
