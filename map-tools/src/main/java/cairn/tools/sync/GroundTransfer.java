package cairn.tools.sync;

import static java.util.stream.Collectors.toMap;

import cairn.mapfile.GridEntry;
import cairn.mapfile.ImportReport;
import cairn.mapfile.Lookup;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Progress;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.edit.Effect;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.note.Sighting;
import cairn.mapfile.source.MapSource;
import cairn.mapfile.source.SourceGrid;
import cairn.tools.sync.Ledger.Direction;
import cairn.tools.sync.Ledger.GridRow;
import cairn.tools.sync.SyncReport.Tally;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * One direction of a sync, for ground. It compares some grids of the giving map with the ledger, withdraws what that map
 * no longer gives, and imports what is new. Only then does the ledger move on, so any of it can be repeated.
 *
 * <p>A map gives only what it did not get from the other. That keeps each member the source of just their own ground, and
 * keeps what the keeper has forgotten from creeping back through the others.
 */
final class GroundTransfer {
    /** Two megabytes a round trip. */
    private static final int GRIDS_PER_FETCH = 1000;

    /** Ground that is only seen again is passed on at most this often, or standing at home would never stop writing. */
    private static final long TIME_SLACK = Duration.ofHours(1).toMillis();

    /** In place of the fingerprint of a grid that is on its way. */
    private static final long PENDING = 0;

    /** Whether the giving map is a source of a grid that it lets out. */
    private enum Contribution {
        GIVES,
        /** Whatever it gave earlier stands, but the content that it has now is not its to give. */
        GAVE,
        /** It has the grid only from the other side. */
        NONE
    }

    private final Direction direction;
    private final Party from;
    private final Party to;
    private final Ledger ledger;

    private final List<GridId> withdrawn = new ArrayList<>();
    private final List<GridEntry> offered = new ArrayList<>();
    private final List<GridEntry> moved = new ArrayList<>();
    private final Map<GridId, Optional<GridRow>> rows = new HashMap<>();
    private final Map<GridId, String> unreadable = new ConcurrentHashMap<>();
    private boolean freedAPlace;

    GroundTransfer(Direction direction, Party from, Party to, Ledger ledger) {
        this.direction = direction;
        this.from = from;
        this.to = to;
        this.ledger = ledger;
    }

    /** Every grid that the giving map has or has given. */
    List<GridId> everything() {
        MapSnapshot map = from.snapshot();
        map.readAhead().entries(map.segments());
        return Stream.concat(
                        map.segments().stream()
                                .flatMap(segment -> map.entries(segment.id()).stream())
                                .map(GridEntry::id),
                        ledger.grids(direction))
                .distinct()
                .toList();
    }

    /** Whether the giving map has lost a grid, so that ground which it refused before may land now. */
    boolean freedAPlace() {
        return freedAPlace;
    }

    /** Why a grid could not be read, if one could not. All the others have gone. */
    Optional<String> damage() {
        return unreadable.values().stream().findFirst();
    }

    /** Looks at the candidates, and gives those of {@code again} even if the ledger says that they have been given. */
    Tally run(Set<GridId> candidates, Set<GridId> again, Progress progress) {
        from.snapshot().readAhead().index(candidates);
        candidates.forEach(id -> compare(id, again.contains(id)));
        int takenBack = withdraw();
        int landed = offered.isEmpty() && moved.isEmpty() ? 0 : deliver(progress);
        MapSnapshot after = to.map().snapshot();
        after.readAhead().index(Lists.transform(offered, GridEntry::id));
        int leftOut = 0;
        for (GridEntry entry : offered) {
            if (unreadable.containsKey(entry.id())) {
                rows.remove(entry.id()); // It stays pending.
            } else if (after.locate(entry.id()).isEmpty()) {
                rows.put(entry.id(), Optional.empty());
                leftOut++;
            }
        }
        ledger.saveGrids(direction, rows);
        return new Tally(landed, 0, takenBack, leftOut);
    }

    private void compare(GridId id, boolean again) {
        GridRow before = ledger.grid(direction, id).orElse(null);
        Optional<GridEntry> stored = from.entry(id);
        GridEntry entry = stored.filter(from.view()::shows).orElse(null);
        if (entry == null) {
            if (before != null) {
                rows.put(id, Optional.empty());
                freedAPlace |= stored.isEmpty();
            }
            if (before != null && before.given()) {
                withdrawn.add(id);
            }
            return;
        }
        long segment = entry.at().segment().value();
        Contribution contribution = contributionOf(entry);
        GridRow now = contribution == Contribution.GIVES
                ? new GridRow(true, timeOf(entry), entry.fingerprint(), segment)
                : (contribution == Contribution.GAVE && before != null ? before : GridRow.NOT_GIVEN).in(segment);
        if (before != null && before.given() && (!now.given() || isRollback(before, now))) {
            withdrawn.add(id);
        }
        if (contribution == Contribution.GIVES
                && (again || before == null || !before.given() || isNews(id, before, now))) {
            offered.add(entry);
        } else if (before != null && before.segment() != segment) {
            moved.add(entry);
            now = now.given() ? before.in(segment) : now;
        } else if (before != null && before.given() == now.given()) {
            return;
        }
        rows.put(id, Optional.of(now));
    }

    private Contribution contributionOf(GridEntry entry) {
        List<Sighting> sightings = from.snapshot().provenance().sightings(entry.id());
        boolean hasOthers =
                sightings.stream().anyMatch(sighting -> !sighting.source().equals(from.partner()));
        if (direction == Direction.RECEIVED) {
            // A member who has lost their map gets back what they once sent.
            boolean isSentFromHere = ledger.grid(Direction.SENT, entry.id())
                    .filter(GridRow::given)
                    .isPresent();
            return hasOthers || !isSentFromHere ? Contribution.GIVES : Contribution.NONE;
        }
        if (!hasOthers) {
            return Contribution.NONE;
        }
        return isOwnContent(entry, sightings) ? Contribution.GIVES : Contribution.GAVE;
    }

    /**
     * Whether the member has this content from elsewhere than the village. The village's own sighting does not count when
     * it comes round again, by a hand-back to the member's client. Nor does a forgotten source's content, which stays where
     * no other version was stored.
     */
    private boolean isOwnContent(GridEntry entry, List<Sighting> sightings) {
        Optional<Sighting> villages = sightings.stream()
                .filter(each -> each.source().equals(from.partner()))
                .findFirst();
        return sightings.stream()
                .filter(each -> !each.source().equals(from.partner()))
                .filter(each -> each.fingerprint() == entry.fingerprint() || each.time() == entry.time())
                .anyMatch(each -> each.source().equals(Sighting.PLAY)
                        || villages.filter(first -> first.time() == each.time() && first.arrived() < each.arrived())
                                .isEmpty());
    }

    /** A grid with its claim taken off counts as a little older, so that it never replaces the original. */
    private long timeOf(GridEntry entry) {
        return from.view().isRedacted(entry) ? Math.max(0, entry.time() - 1) : entry.time();
    }

    /** An import would not replace the version that was given with this one. */
    private static boolean isRollback(GridRow before, GridRow now) {
        return now.time() < before.time()
                || (now.time() == before.time()
                        && now.fingerprint() != before.fingerprint()
                        && before.fingerprint() != PENDING);
    }

    /** A later time alone is news if the other side has other content, which this may now outrank. */
    private boolean isNews(GridId id, GridRow before, GridRow now) {
        if (now.fingerprint() != before.fingerprint()
                || isRollback(before, now)
                || now.time() - before.time() > TIME_SLACK) {
            return true;
        }
        return now.time() > before.time()
                && ledger.grid(direction.opposite(), id)
                        .filter(other -> other.given() && other.fingerprint() != now.fingerprint())
                        .isPresent();
    }

    private int withdraw() {
        if (withdrawn.isEmpty()) {
            return 0;
        }
        noteAsPending(Maps.toMap(
                withdrawn, id -> ledger.grid(direction, id).orElseThrow().time()));
        to.snapshot().readAhead().index(withdrawn);
        Effect effect = to.edit(editor -> editor.withdraw(to.partner(), withdrawn, List.of()));
        return effect.gridsRemoved() + effect.gridsChanged();
    }

    private int deliver(Progress progress) {
        List<GridEntry> changed =
                Stream.concat(offered.stream(), moved.stream()).toList();
        List<GridEntry> anchors = Stream.concat(moved.stream(), Anchors.around(changed, from).stream())
                .toList();
        Party target = to.now();
        target.snapshot()
                .readAhead()
                .index(Stream.concat(offered.stream(), anchors.stream())
                        .map(GridEntry::id)
                        .toList());
        if (direction == Direction.SENT) {
            offered.removeIf(entry -> target.snapshot().provenance().wasForgotten(entry.id(), timeOf(entry)));
        }
        noteAsPending(offered.stream().collect(toMap(GridEntry::id, this::timeOf)));
        ImportReport report = target.take(from, true, progress, sink -> writeRecords(anchors, target, sink));
        return report.added() + report.refreshed();
    }

    /** After a kill the other map may or may not have these. Such a row has a grid offered again, or withdrawn again. */
    private void noteAsPending(Map<GridId, Long> times) {
        ledger.saveGrids(
                direction, Maps.transformValues(times, time -> Optional.of(new GridRow(true, time, PENDING, 0))));
    }

    private void writeRecords(List<GridEntry> anchors, Party target, MapSource.Sink sink) {
        anchors.forEach(entry -> sink.anchor(
                entry.id(),
                entry.at().segment().value(),
                entry.at().x(),
                entry.at().y()));
        int done = 0;
        for (List<GridEntry> some : Lists.partition(offered, GRIDS_PER_FETCH)) {
            from.snapshot()
                    .readAhead()
                    .ground(some.stream()
                            .filter(entry -> mustFetch(entry, target))
                            .toList());
            for (GridEntry entry : some) {
                sink.grid(new SourceGrid(
                        entry.id(),
                        entry.at().segment().value(),
                        entry.at().x(),
                        entry.at().y(),
                        timeOf(entry),
                        Grid.TILES,
                        () -> contentOf(entry, target)));
            }
            done += some.size();
            sink.progress((double) done / offered.size());
        }
    }

    private boolean mustFetch(GridEntry entry, Party target) {
        return direction == Direction.SENT
                || target.entry(entry.id())
                        .filter(own -> own.fingerprint() == entry.fingerprint())
                        .isEmpty();
    }

    private Grid contentOf(GridEntry entry, Party target) {
        Lookup<Grid> grid = mustFetch(entry, target)
                ? from.snapshot().grid(entry)
                : target.snapshot().grid(entry.id());
        try {
            return from.view().redact(entry, grid.orElseThrow());
        } catch (MapException e) {
            unreadable.put(entry.id(), "grid " + entry.id() + " cannot be read: " + e.getMessage());
            throw e;
        }
    }
}
