package cairn.mapfile.internal.merge;

import static java.util.Objects.requireNonNull;

import cairn.mapfile.LeftOut.Reason;
import cairn.mapfile.SegmentLink;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.internal.commit.SegmentChanges;
import cairn.mapfile.internal.commit.Transaction;
import cairn.mapfile.internal.merge.StagedSource.Offer;
import cairn.mapfile.internal.merge.StagedSource.Patch;
import cairn.mapfile.internal.schema.Shift;
import cairn.mapfile.internal.schema.StoredGrid;
import cairn.mapfile.internal.schema.Tables;
import cairn.mapfile.internal.segment.Join;
import cairn.mapfile.internal.segment.OffsetVote;
import com.google.common.base.Suppliers;
import com.google.common.collect.Sets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Plans where an import's grids go, patch by patch. No stored grid ever loses its coordinate here. */
final class GroundPlanner {
    private enum Fate {
        ADDED,
        REFRESHED,
        KNOWN,
        COULD_REFRESH,
        MISPLACED,
        OCCUPIED,
        OUT_OF_RANGE
    }

    /** Where a patch was put, and what became of each of its offers. */
    private record Placement(Shift frame, List<Fate> fates) {}

    private final Transaction transaction;
    private final Tables tables;
    private final boolean update;
    private final Map<Patch, Placement> placements = new HashMap<>();
    private final Supplier<Set<SegmentLink>> knownLinks;

    /** GridStore that this import added, then gave up when their segment was joined to one that has the coordinate. */
    private final Set<GridId> yielded = new HashSet<>();

    GroundPlanner(Transaction transaction, boolean update) {
        this.transaction = transaction;
        this.update = update;
        tables = transaction.tables();
        knownLinks = Suppliers.memoize(() ->
                tables.links().stream().map(SegmentLink::normalised).collect(Collectors.toCollection(HashSet::new)));
    }

    void place(SourceTally tally) {
        for (Patch patch : tally.source.patches.values()) {
            OffsetVote vote = new OffsetVote();
            for (Offer offer : patch.offers) {
                tables.entryOf(offer.gridId()).ifPresent(entry -> vote.add(offer.x(), offer.y(), entry.at()));
            }
            List<Shift> frames = vote.winners();
            Shift frame = frames.isEmpty() ? new Shift(transaction.segments().newSegment(), 0, 0) : link(frames, tally);
            Set<Shift> agreed = frames.stream().map(this::forward).collect(Collectors.toSet());
            List<Fate> fates = patch.offers.stream()
                    .map(offer -> place(offer, frame, agreed))
                    .toList();
            placements.put(patch, new Placement(frame, fates));
            hold(patch, fates, tally.source.name);
            if (agreed.size() > 1) {
                noteLinks(frame, agreed);
            }
        }
    }

    private void hold(Patch patch, List<Fate> fates, String sourceName) {
        long source = transaction.source(sourceName);
        for (int i = 0; i < fates.size(); i++) {
            Offer offer = patch.offers.get(i);
            Fate fate = fates.get(i);
            if (fate != Fate.MISPLACED && fate != Fate.OCCUPIED && fate != Fate.OUT_OF_RANGE) {
                transaction.grids().hold(offer.gridId(), source, offer.time(), offer.fingerprint(), offer.record());
            }
        }
    }

    private void noteLinks(Shift frame, Set<Shift> agreed) {
        for (Shift apart : Sets.difference(agreed, Set.of(frame))) {
            SegmentLink link = new SegmentLink(frame.apply(0, 0), apart.apply(0, 0)).normalised();
            if (knownLinks.get().add(link)) {
                transaction.link(link);
            }
        }
    }

    /** Joins the segments that a patch links, as far as the policy allows, and picks the one for its new ground. */
    private Shift link(List<Shift> frames, SourceTally tally) {
        SegmentChanges segments = transaction.segments();
        Shift frame = frames.stream()
                .filter(shift -> !segments.isNew(shift.into()))
                .findFirst()
                .orElse(frames.get(0));
        for (Shift other : frames) {
            if (forward(other).into().equals(frame.into())) {
                continue;
            }
            boolean otherIsNew = segments.isNew(other.into());
            boolean survives = (otherIsNew && !segments.isNew(frame.into()))
                    || segments.size(frame.into()) >= segments.size(other.into());
            Join join = survives ? new Join(transaction, frame, other) : new Join(transaction, other, frame);
            if (!join.staysInRange()) {
                tally.leftOut.add(Reason.OUT_OF_RANGE, join);
            } else if (otherIsNew) {
                yielded.addAll(join.applyYielding());
                frame = join.survivingFrame();
            } else if (!update) {
                tally.couldJoin += join.collides() ? 0 : 1;
            } else if (join.collides()) {
                tally.leftOut.add(Reason.WOULD_COLLIDE, join);
            } else {
                join.applyDisplacing();
                frame = join.survivingFrame();
                tally.joined++;
            }
        }
        return frame;
    }

    private Fate place(Offer offer, Shift frame, Set<Shift> agreed) {
        StoredGrid stored = tables.entryOf(offer.gridId()).orElse(null);
        if (stored != null) {
            Shift implied = Shift.taking(offer.x(), offer.y(), stored.at());
            return implied.equals(frame) || agreed.contains(implied) ? refresh(offer, stored) : Fate.MISPLACED;
        }
        SegmentGrid at = frame.apply(offer.x(), offer.y());
        if (!SegmentGrid.inRange(at.x(), at.y())) {
            return Fate.OUT_OF_RANGE;
        }
        if (tables.entryAt(at).isPresent()) {
            return Fate.OCCUPIED;
        }
        transaction.grids().addImported(offer.gridId(), at, offer.content(), offer.time());

        return Fate.ADDED;
    }

    private Fate refresh(Offer offer, StoredGrid stored) {
        if (!offer.outranks(stored)) {
            return Fate.KNOWN;
        }
        boolean differs = offer.fingerprint() != stored.fingerprint();
        // Among an import's own sources the newest wins under either policy: the map had nothing to keep.
        if (stored.revision() != transaction.revision() && !update) {
            return differs ? Fate.COULD_REFRESH : Fate.KNOWN;
        }
        transaction.grids().replaceByImported(stored, offer.content(), offer.time());
        return differs ? Fate.REFRESHED : Fate.KNOWN;
    }

    /** Once every source is placed. */
    void count(SourceTally tally) {
        Tables before = transaction.base().tables();
        tally.unrelated = transaction.base().head().grids() > 0
                && !tally.source.patches.isEmpty()
                && tally.source
                        .offers()
                        .allMatch(offer -> before.entryOf(offer.gridId()).isEmpty());
        for (Patch patch : tally.source.patches.values()) {
            List<Fate> fates = requireNonNull(placements.get(patch)).fates();
            Supplier<Set<Long>> wellPlaced = Suppliers.memoize(() -> IntStream.range(0, fates.size())
                    .filter(i -> fates.get(i) != Fate.MISPLACED)
                    .mapToObj(i -> patch.offers.get(i).id())
                    .collect(Collectors.toSet()));
            for (int i = 0; i < fates.size(); i++) {
                Offer offer = patch.offers.get(i);
                boolean gaveWay = yielded.contains(offer.gridId())
                        && tables.entryOf(offer.gridId()).isEmpty();
                switch (gaveWay ? Fate.OCCUPIED : fates.get(i)) {
                    case ADDED -> tally.added++;
                    case REFRESHED -> tally.refreshed++;
                    case KNOWN -> tally.known++;
                    case COULD_REFRESH -> {
                        tally.known++;
                        tally.couldRefresh++;
                    }
                    case MISPLACED ->
                        tally.leftOut.add(
                                wellPlaced.get().contains(offer.id()) ? Reason.SECOND_PLACE : Reason.DISAGREES, offer);
                    case OCCUPIED -> tally.leftOut.add(Reason.OCCUPIED, offer);
                    case OUT_OF_RANGE -> tally.leftOut.add(Reason.OUT_OF_RANGE, offer);
                }
            }
        }
    }

    /** Where a patch's coordinates lie now. */
    Shift frameOf(Patch patch) {
        return forward(requireNonNull(placements.get(patch)).frame());
    }

    private Shift forward(Shift frame) {
        return Shift.taking(0, 0, tables.forward(frame.apply(0, 0)));
    }
}
