package cairn.mapfile.internal.merge;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import cairn.mapfile.LeftOut.Reason;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.internal.commit.Transaction;
import cairn.mapfile.internal.merge.Offer.Kind;
import cairn.mapfile.internal.merge.SegmentLinker.Frames;
import cairn.mapfile.internal.merge.StagedSource.Patch;
import cairn.mapfile.internal.schema.Shift;
import cairn.mapfile.internal.schema.StoredGrid;
import cairn.mapfile.internal.schema.Tables;
import cairn.mapfile.internal.segment.OffsetVote;
import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Plans where an import's grids go, patch by patch. No stored grid ever loses its coordinate here. */
final class GroundPlanner {
    private enum Result {
        ADDED,
        /** The map had the grid, or another source had just brought it. */
        SHARED,
        COULD_REFRESH,
        ANCHOR,
        MISPLACED,
        OCCUPIED,
        OUT_OF_RANGE
    }

    /** Where a patch was put, and what became of each of its offers. */
    private record Placement(Frames frames, List<Result> results) {}

    private final Transaction transaction;
    private final Tables tables;
    private final boolean update;
    private final GridTimes times;
    private final SegmentLinker linker;
    private final Map<Patch, Placement> placements = new HashMap<>();

    /** The fingerprints that grids had before this import replaced them. */
    private final Map<GridId, Long> replaced = new HashMap<>();

    /** Added grids that the sources have in different versions. */
    private final Set<GridId> contested = new HashSet<>();

    /** Replaced and contested grids that have been counted for a source. */
    private final Set<GridId> credited = new HashSet<>();

    GroundPlanner(Transaction transaction, boolean update, GridTimes times) {
        this.transaction = transaction;
        this.update = update;
        this.times = times;
        tables = transaction.tables();
        linker = new SegmentLinker(transaction, update);
    }

    /** A patch whose offset rests on few grids waits for the others, which may bear it out or collide with it. */
    void place(List<SourceTally> tallies) {
        List<Runnable> doubtful = new ArrayList<>();
        for (SourceTally tally : tallies) {
            for (Patch patch : tally.source.patches.values()) {
                OffsetVote vote = linker.vote(patch);
                List<Shift> winners = vote.winners();
                if (winners.isEmpty() || vote.isTrusted(winners.get(0))) {
                    place(patch, vote, tally);
                } else {
                    doubtful.add(() -> place(patch, linker.vote(patch), tally));
                }
            }
        }
        doubtful.forEach(Runnable::run);
    }

    private void place(Patch patch, OffsetVote vote, SourceTally tally) {
        Frames frames = linker.link(patch, vote, tally);
        placements.put(
                patch,
                new Placement(
                        frames,
                        patch.offers.stream().map(offer -> place(offer, frames)).toList()));
    }

    private Result place(Offer offer, Frames frames) {
        if (offer.kind() == Kind.NONE) {
            return Result.ANCHOR;
        }
        StoredGrid stored = tables.entryOf(offer.gridId()).orElse(null);
        if (stored != null) {
            return frames.all().contains(Shift.taking(offer.x(), offer.y(), stored.at()))
                    ? refresh(offer, stored)
                    : Result.MISPLACED;
        }
        SegmentGrid at = frames.main().apply(offer.x(), offer.y());
        if (!SegmentGrid.inRange(at.x(), at.y())) {
            return Result.OUT_OF_RANGE;
        }
        if (tables.entryAt(at).isPresent()) {
            return Result.OCCUPIED;
        }
        transaction.grids().addImported(offer.gridId(), at, offer.content(), offer.time());

        return Result.ADDED;
    }

    private Result refresh(Offer offer, StoredGrid stored) {
        boolean differs = offer.fingerprint() != stored.fingerprint();
        boolean fillsIn = offer.kind() == Kind.UNCOVERED && differs;
        if (offer.hasContent() && differs && isNew(stored)) {
            contested.add(stored.id());
        }
        if (!offer.hasContent() || !(fillsIn || times.outranks(offer, stored))) {
            return Result.SHARED;
        }
        // Among an import's own sources the newest wins under either policy: the map had nothing to keep.
        if (!isNew(stored)) {
            if (!update) {
                return differs ? Result.COULD_REFRESH : Result.SHARED;
            }
            replaced.putIfAbsent(stored.id(), stored.fingerprint());
        }
        transaction.grids().replaceByImported(stored, offer.content(), Math.max(offer.time(), stored.time()));
        return Result.SHARED;
    }

    /** Once every source is placed: counts what each brought, and lists what it lost. */
    void count(List<SourceTally> tallies) {
        for (SourceTally tally : tallies) {
            for (Patch patch : tally.source.patches.values()) {
                count(patch, tally);
            }
        }
        if (tallies.size() > 1) {
            countNewGrids(tallies);
        } else {
            for (SourceTally alone : tallies) {
                alone.brought = alone.added;
                alone.only = alone.added;
            }
        }
    }

    /** Whether this import added the grid. */
    private boolean isNew(StoredGrid grid) {
        return grid.revision() == transaction.revision() && !replaced.containsKey(grid.id());
    }

    private void countNewGrids(List<SourceTally> tallies) {
        Map<GridId, SourceTally> lastHolder = new HashMap<>();
        Set<GridId> shared = new HashSet<>();
        for (SourceTally tally : tallies) {
            for (Offer offer : tally.held) {
                SourceTally earlier = isNew(tables.entryOf(offer.gridId()).orElseThrow())
                        ? lastHolder.put(offer.gridId(), tally)
                        : tally;
                if (earlier == null) {
                    tally.brought++;
                    tally.only++;
                } else if (!earlier.equals(tally)) {
                    tally.brought++;
                    earlier.only -= shared.add(offer.gridId()) ? 1 : 0;
                }
            }
        }
    }

    private void count(Patch patch, SourceTally tally) {
        List<Result> results = requireNonNull(placements.get(patch)).results();
        Supplier<Set<Long>> wellPlaced = Suppliers.memoize(() -> IntStream.range(0, results.size())
                .filter(i -> results.get(i) != Result.MISPLACED)
                .mapToObj(i -> patch.offers.get(i).id())
                .collect(toSet()));
        for (int i = 0; i < results.size(); i++) {
            Offer offer = patch.offers.get(i);
            Result result = linker.hasYielded(offer.gridId()) ? Result.OCCUPIED : results.get(i);
            switch (result) {
                case ADDED, SHARED, COULD_REFRESH -> countHeld(offer, result, tally);
                case ANCHOR -> {}
                case MISPLACED ->
                    tally.leftOut.add(
                            wellPlaced.get().contains(offer.id()) ? Reason.SECOND_PLACE : Reason.DISAGREES, offer);
                case OCCUPIED -> tally.leftOut.add(Reason.OCCUPIED, offer);
                case OUT_OF_RANGE -> tally.leftOut.add(Reason.OUT_OF_RANGE, offer);
            }
        }
    }

    private void countHeld(Offer offer, Result result, SourceTally tally) {
        tally.held.add(offer);
        boolean refreshed = hasRefreshed(offer) && credited.add(offer.gridId());
        tally.added += result == Result.ADDED ? 1 : 0;
        tally.known += result == Result.ADDED || refreshed ? 0 : 1;
        tally.couldRefresh += result == Result.COULD_REFRESH ? 1 : 0;
        tally.refreshed += refreshed ? 1 : 0;
    }

    /** Whether this offer's ground has won over other ground, the map's or another source's. */
    private boolean hasRefreshed(Offer offer) {
        Long earlier = replaced.get(offer.gridId());
        return (earlier != null ? earlier != offer.fingerprint() : contested.contains(offer.gridId()))
                && tables.entryOf(offer.gridId()).orElseThrow().fingerprint() == offer.fingerprint();
    }

    /** Where a patch's coordinates lie now. */
    Shift frameOf(Patch patch) {
        return linker.forward(requireNonNull(placements.get(patch)).frames().main());
    }

    /** The segments that hold a source's ground now. */
    Set<SegmentId> segmentsOf(StagedSource source) {
        return source.patches.values().stream()
                .flatMap(patch -> requireNonNull(placements.get(patch)).frames().all().stream())
                .map(frame -> tables.forward(frame.into()))
                .filter(segment -> transaction.segments().size(segment) > 0)
                .collect(toSet());
    }
}
